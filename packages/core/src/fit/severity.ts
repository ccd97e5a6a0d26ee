const STATUS =
  /(?:HTTP\/[\d.]{1,3}"? |\b(?:GET|POST|PUT|PATCH|DELETE) \S{1,200} (?:- |-> )?|[Ss]tatus(?:_?[Cc]ode)?"?[=: ] ?"?)([1-5]\d\d)\b|[Ee]xit(?:ed)?(?: with)?(?:[ _]?(?:[Cc]ode|[Ss]tatus))?"?[=: ] ?(\d{1,3})\b|"level": ?([1-6]0)\b/;
const FATAL =
  /\b(?:fatal|panic(?:ked)?|critical|emerg(?:ency)?|segfault|segmentation fault|out of memory|core dumped)\b|\boom(?:\b|kill)|\bsig(?:segv|abrt|kill)\b|^F\d{4} /i;
const ERROR =
  /(?:error|exception)\b|\b(?:err|errors|severe|fail(?:s|ed|ing|ures?)?|traceback|caused by|abort(?:ed|ing)?|crash(?:ed)?|denied|refused|killed|corrupt(?:ed)?|unhandled|uncaught|not ok|deadlock|fehler|erreur)\b|[✗✘✖❌]|^\s*× |ошибк|错误|失败|异常|エラー|失敗|오류/i;
const ERROR_CODE =
  /\bE(?:CONN[A-Z]+|NO[A-Z]{3,}|ACCES|PERM|PIPE|TIMEDOUT|ADDRINUSE|RESOLVE)\b|^E(?:\d{4} | {3})|(?:^| )E[ /][A-Z]/;
const WARNING =
  /\b(?:warn(?:ings?)?|alert|deprecated|timed? ?out|cannot|can't|could not|couldn't|unable|invalid|unexpected|not found|no such|no space|missing|unreachable|rejected)\b|⚠|^W\d{4} /i;
const NO_PROBLEM =
  /\b(?:0|no|without) (?:errors?|failures?|failed|warnings?)\b|\b(?:err(?:ors?)?|fail(?:ed|ures?)|warnings?)"?[=:] ?(?:0|null|nil|none|false|"")(?![\w.])/gi;
/** The first of these in a line is its own level. */
const LEVEL =
  /\b(?:(INFO|DEBUG|TRACE|PASS(?:ED)?)|(WARN(?:ING)?)|ERROR|FATAL|FAIL(?:ED)?)\b|(?:level"?[=:] ?"?|\[)(?:(info|debug|trace)|(warn))|^\s*([✓✔]|ok \d)/;

/** The numbers that make an otherwise equal line a different event: an HTTP status, an exit code, a numeric level. */
export function outcomeOf(line: string): { code: number; failed: boolean } | undefined {
  const match = STATUS.exec(line);
  if (!match) return undefined;
  const [, http, exit, level] = match;
  const code = Number(http ?? exit ?? level);
  return { code, failed: code >= (http ? 400 : exit ? 1 : 50) };
}

export function isError(severity: number): boolean {
  return severity > 0.5;
}

/** From 0 for an ordinary line to 1 for a fatal error. */
export function severityOf(line: string): number {
  const claims = line.replace(NO_PROBLEM, '');
  const outcome = outcomeOf(line);
  let severity = 0;
  if (FATAL.test(claims)) severity = 1;
  else if (ERROR.test(claims) || ERROR_CODE.test(claims)) severity = 0.7;
  else if (outcome?.failed) severity = outcome.code >= 400 && outcome.code < 500 ? 0.3 : 0.7;
  else if (WARNING.test(claims)) severity = 0.3;
  if (severity === 0 || outcome?.failed) return severity;
  // The program's own verdict counts for more than its words: a passing test may be named "reports errors".
  const [, routine, warning, routineField, warningField, passed] = LEVEL.exec(line) ?? [];
  if (routine || routineField || passed) return severity / 4;
  return warning || warningField ? Math.min(severity, 0.4) : severity;
}
