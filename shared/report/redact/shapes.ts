/** Sources of patterns that several rules share. */

export const UUID = String.raw`[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}`;
export const EMAIL = String.raw`(?!')[\w.%+'-]{1,100}(?:@|%40)[A-Za-z][\w-]{0,62}(?:\.[\w-]{1,63}){0,8}\.[A-Za-z]{2,24}`;
export const IP = String.raw`(?:\d{1,3}\.){3}\d{1,3}|(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,6}(?::[\da-fA-F]{1,4}){0,6}(?<!:)(?<=::.{1,40})|(?:[\da-fA-F]{1,4}:){1,7}:|::1`;
export const URL = String.raw`[a-zA-Z][a-zA-Z\d+:]{1,20}://`;
export const VERSION = String.raw`(?:v|go)?\d{1,3}\.\d{1,3}(?:\.\d{1,3})?(?:-?(?:alpha|beta|rc|dev|pre)[.\d]{0,9}|-(?:0\.)?\d{14}-[\da-f]{12})?(?:\+incompatible)?`;
export const REGION = String.raw`(?:us|eu|ap|sa|ca|me|af|il|mx|cn|europe|asia|australia)-(?:gov-)?(?:north|south|east|west|central){1,2}-?\d(?:-?[a-f])?`;
export const DURATION = String.raw`(?:\d{1,4}(?:\.\d{1,9})?(?:h|ms|m|s|µs|us|ns)){1,3}`;
export const TIME = String.raw`(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z| ?[+-]\d\d:?\d\d)?|\d{8}T\d{6}Z|[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} [\d:]{8} GMT`;
/** An address where Go puts its heap or a program's code. */
export const POINTER = String.raw`0x(?:(?:c0|140|40)0[\da-f]{7}|10[\da-f]{7}|[\da-f]{1,7})`;
export const RPC_PATH = String.raw`plugin6?\.\(\*?GRPCProvi(?:der|sioner)\)\.[A-Za-z]{1,40}`;
export const BINARY = String.raw`terraform-provi(?:der|sioner)-[a-z][a-z\d-]{0,40}(?:_v?\d{1,3}(?:\.\d{1,10}){1,3}(?:-[a-z]{1,8}[.\d]{0,9})?)?(?<!\.)(?:_x\d)?(?:\.exe)?`;
/** The inside of a string in double quotes, on one line. */
export const QUOTED = String.raw`(?:[^"\\\n]|\\.){0,100000}`;

export const whole = (...sources: string[]): RegExp => new RegExp(`^(?:${sources.join('|')})$`);

export const HOST_LIKE =
  /^(?:[a-z\d-]+\.)+(?:com|net|org|io|co|dev|app|cloud|edu|gov|biz|internal|intranet|local|corp|lan|home|test|example|svc|[a-z]{2})(?<!\.(?:go|tf|id|ip|os|sh|md|py|js|rc))$/;
