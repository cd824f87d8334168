import type { EntryIndex } from '../../log/entry';
import { type Inquiry, openInquiry, type Rule, type Step } from '../inquiry';
import type { Scene } from '../scene';
import {
  begunTooLate,
  consoleId,
  importCommand,
  likeliestFirst,
  onlyResource,
  requestOfResource,
  startOrder,
} from './address-rules';
import { handlerFrame, lastToSpeak, onlyOpenRequest, servedWithoutResponse, unwoundRequest } from './call-rules';
import { cutTop, idleDump, loneError, otherError, unseenSiblings } from './doubts';
import { rollCall } from './roll-call';
import { commonGround, lostRpcs, sameRpc, typeFromStack, typeOfRequest } from './type-rules';

/** In the order in which they are tried. Each narrows what the ones above have left. */
const PLUGIN_RULES: Rule[] = [
  handlerFrame,
  unwoundRequest,
  servedWithoutResponse,
  lostRpcs,
  sameRpc,
  rollCall,
  importCommand,
  typeFromStack,
  onlyOpenRequest,
  typeOfRequest,
  begunTooLate,
  startOrder,
  lastToSpeak,
  likeliestFirst,
  consoleId,
  loneError,
  unseenSiblings,
  cutTop,
  otherError,
  idleDump,
  commonGround,
  onlyResource,
  requestOfResource,
];

/** From 1.10 core names the vertex in which it panicked. Otherwise whatever was under way is a suspect. */
const panickedVertex: Rule = ({ attempts }, { facts }) => {
  const report = facts.reports.find(({ source, summary }) => source === 'vertex' && summary === 'panicked');
  const attempt = facts.attempts().findLast(({ address }) => address === report?.address);
  if (!report || !attempt) return { requests: [], attempts: attempts.filter(({ state }) => state === 'open') };
  const evidence = { entry: report.entry, reason: `Core says that it panicked at ${attempt.address}.` };
  return { requests: [], attempts: [attempt], attempt, type: attempt.type, evidence };
};

export interface Conclusion extends Inquiry {
  evidence: NonNullable<Step['evidence']>[];
  support: EntryIndex[];
}

export function investigate(scene: Scene): Conclusion {
  let conclusion: Conclusion = { ...openInquiry(scene), evidence: [], support: [] };
  for (const rule of scene.crash.isCore ? [panickedVertex] : PLUGIN_RULES) {
    const { evidence = [], support = [], ...found } = rule(conclusion, scene) ?? {};
    conclusion = {
      ...conclusion,
      ...found,
      evidence: conclusion.evidence.concat(evidence),
      support: conclusion.support.concat(support),
    };
  }
  return conclusion;
}
