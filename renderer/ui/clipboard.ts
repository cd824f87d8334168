import { bridge } from '../state/bridge';
import { toast } from './toast';

export async function copyText(text: string | Promise<string>): Promise<void> {
  await bridge.copyText(await text);
  toast('Copied');
}
