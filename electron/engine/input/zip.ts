import type { OpenFile } from './files';
import type { Job } from './job';
import type { Unpacked } from './unpack';
import { listMembers, salvageMembers } from './zip-members';

/** From the surest sign that a member holds the failure to the weakest sign that it is worth opening. */
const SIGNS = [
  /Stack trace from the |(?:TERRAFORM|OPENTOFU) CRASH|terraform-provider-\S{1,100}: (?:panic|fatal error|SIG[A-Z]+): |"@message":"(?:panic|fatal error): /,
  /Plugin did not respond|Request cancelled|transport is closing|(?:terraform|opentofu)[\w./@-]{0,200}\.go:\d+ \+0x/,
  /Provider produced (?:inconsistent|invalid)|\[ERROR\] vertex |"severity":"error"|\xe2\x94\x82.{0,30}Error: /,
  /\[(?:TRACE|DEBUG|INFO)\] |"@level":|(?:Terraform|OpenTofu) (?:v|will|has|used)|Refreshing state/,
  /goroutine \d+ \[|Error: /,
];
/** No sign is longer, so none is lost between two chunks. */
const OVERLAP = 256;
const BUNDLE_LOG = 'debug.log';
const BUNDLE_MEMBERS = [BUNDLE_LOG, 'report.md', 'summary.json'];

/** Opens the member that was asked for, or else the one that holds the failure, and of several the longest. */
export async function openZip(
  zip: OpenFile,
  job: Job,
  unpack: (member: OpenFile) => Promise<Unpacked>,
  requested: string | undefined,
): Promise<Unpacked> {
  const listed = await listMembers(zip, job);
  const isBundle = BUNDLE_MEMBERS.every((name) => listed?.some((member) => member.name === name));
  const wanted = requested ?? (isBundle ? BUNDLE_LOG : undefined);
  const members: string[] = [];
  let best: { unpacked: Unpacked; rank: number } | undefined;
  let allWhole = listed !== null;
  try {
    for (const { name, content } of listed ?? salvageMembers(zip, job)) {
      members.push(name);
      const isCandidate = wanted === undefined || name === wanted;
      if (!isCandidate && listed) continue;
      const saved = await job.save(content());
      const inner = await unpack(saved.file);
      allWhole &&= saved.isWhole && inner.isWhole;
      let loser: OpenFile | undefined = inner.file;
      try {
        const rank = wanted === undefined && listed?.length !== 1 ? await rankOf(inner.file, job) : 0;
        const isBetter = !best || rank < best.rank || (rank === best.rank && inner.file.size > best.unpacked.file.size);
        if (isCandidate && isBetter) {
          loser = best?.unpacked.file;
          best = { unpacked: { ...inner, member: name }, rank };
        }
      } finally {
        loser?.close();
      }
    }
  } catch (error) {
    best?.unpacked.file.close();
    throw error;
  }
  if (best) return { ...best.unpacked, members, isWhole: allWhole };
  if (wanted !== undefined) throw job.refusal(`has no member called ${wanted}.`);
  throw job.refusal(listed ? 'is a zip with no files in it.' : 'is a zip that is cut off before its first file.');
}

/** The position of the surest sign in a file. Lower is better, and a binary file comes last. */
async function rankOf(file: OpenFile, job: Job): Promise<number> {
  let rank = SIGNS.length;
  let text = '';
  for (const chunk of job.read(file)) {
    if (text === '' && chunk.subarray(0, 64).includes(0)) return SIGNS.length + 1;
    text = text.slice(-OVERLAP) + chunk.toString('latin1');
    const found = SIGNS.slice(0, rank).findIndex((sign) => sign.test(text));
    if (found === 0) return 0;
    if (found > 0) rank = found;
    await job.yieldTurn();
  }
  return rank;
}
