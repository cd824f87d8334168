import { inPlaceOf, type TextRule } from './rule';

const hideContent: TextRule['rewrite'] = ({ groups }, redaction) => {
  const { open = '', content = '', close = '' } = groups!;
  return open + inPlaceOf(content, redaction.hide(content.trim(), 'secret')) + close;
};

/** Heredocs and PEM blocks. One that is cut off is hidden to the end of the text. */
export const TEXT_BLOCK_RULES: readonly TextRule[] = [
  {
    pattern:
      /(?<open><<-?(?<mark>[A-Za-z_][\w-]{0,40})\n)(?<content>.*?)(?<close>\n[ \t]*\k<mark>(?=,?(?:\n|$| -> ))|$)/sy,
    rewrite: hideContent,
  },
  {
    pattern: /(?<open>-----BEGIN [A-Z\d ]{1,40}-----\s?)(?<content>.*?)(?<close>-----END [A-Z\d ]{1,40}-----|$)/sy,
    rewrite: hideContent,
  },
];
