import { findWrappers, hidesTheRest, isPrefix, joinPrefixes } from '#shared/wrappers/unwrap';
import type { Wrapper } from '#shared/wrappers/wrapper';
import { bytesAt, PrivateFile } from './files';
import type { Input, InputOptions } from './input';
import { Job } from './job';
import type { LineMap } from './line-map';
import { normalise } from './normalise';
import { requireText } from './require-text';
import { sampleLines } from './sample';
import { openSource, STANDARD_INPUT } from './source';
import { unpack } from './unpack';

const BYTE_ORDER_MARK = Buffer.from('\ufeff');
const CUT_OFF = 'The archive is cut off or damaged. This is the part that could be read, so the log may lack its end.';

/** Makes a file, a pipe or `-` ready to scan. Plain text is left where it lies, even with a prefix on each line. */
export async function openInput(path: string, options: InputOptions = {}): Promise<Input> {
  const job = new Job(path === STANDARD_INPUT ? 'Standard input' : path, options);
  job.source = await openSource(path, job);
  const { isWhole, members, member, ...unpacked } = await unpack(job.source, job, options.member);
  let { file } = unpacked;
  try {
    if (options.member && member === null) throw job.refusal('is not a zip, so it has no members.');
    if (file.size === 0 && !isWhole) throw job.refusal('is cut off or damaged before its first line.');
    let start = bytesAt(file, 0, BYTE_ORDER_MARK.length).equals(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0;
    const sample = sampleLines(file, start);
    requireText(file, sample, job);
    const maps: LineMap[] = [];
    const undone: Wrapper[] = [];
    let wrapped: Input['wrapped'] = null;
    let wrappers = findWrappers(sample);
    while (!wrappers.every(isPrefix)) {
      const copy = await normalise(file, start, wrappers, job);
      wrapped ??= { bytes: file.size, lineCount: copy.lineCount };
      file.close();
      file = copy.file;
      start = 0;
      maps.unshift(copy.map);
      undone.push(...wrappers);
      wrappers = wrappers.some(hidesTheRest) ? findWrappers(sampleLines(file, start), undone) : [];
    }
    return {
      path,
      fd: file.fd,
      start,
      isCopy: file instanceof PrivateFile,
      linePrefix: joinPrefixes(wrappers) || null,
      sourceLine: (line) => maps.reduce((number, map) => map.sourceLine(number), line),
      wrapped,
      members,
      member,
      notices: isWhole ? [] : [CUT_OFF],
      close: () => file.close(),
    };
  } catch (error) {
    file.close();
    throw error;
  }
}
