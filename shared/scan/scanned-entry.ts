import { CONSOLE, HeaderFields } from '../log/header';
import type { MarkerMatch, RuleTable } from './marker-rules';

/** What follows from a logger's name, worked out once for each block. */
export interface Logger {
  name: string;
  /** In the block's strings. */
  number: number;
  rules: RuleTable;
  /** It says which provider it is. */
  namesBinary: boolean;
}

/** An entry as the scan sees it: a stretch of a window. One instance serves every entry in turn, to spare allocation. */
export class ScannedEntry extends HeaderFields {
  /** The whole window. All positions are within it. */
  text = '';
  start = 0;
  end = 0;
  lineCount = 0;
  /** What a console line matched, if anything. */
  consoleMarker: MarkerMatch | null = null;

  beginRecord(header: HeaderFields): void {
    this.lineCount = 0;
    this.form = header.form;
    this.level = header.level;
    this.time = header.time;
    this.logger = header.logger;
    this.messageStart = header.messageStart;
    this.messageEnd = header.messageEnd;
  }

  beginConsoleLine(marker: MarkerMatch | null): void {
    this.lineCount = 0;
    this.form = CONSOLE;
    this.time = Number.NaN;
    this.consoleMarker = marker;
  }
}
