import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { jsonLines } from '../../import/test/samples.ts';
import { transcriptLines } from '../../import/test/transcript-lines.ts';

export { jsonLines, transcriptLines };

/** One Claude Code chat in a sandbox: its transcript, and its events sent to the built command. */
export function startChat(box, { project = 'api', start = undefined, env = {} } = {}) {
  const cwd = join(box.home, 'code', project);
  mkdirSync(join(cwd, '.git'), { recursive: true });
  const sessionId = randomUUID();
  const path = box.write(`.claude/projects/${sessionId}.jsonl`, '');
  const event = (name, fields = {}) =>
    JSON.stringify({ hook_event_name: name, session_id: sessionId, transcript_path: path, cwd, ...fields });

  /** Gives the injected text. The deadline is long, because the machine may be busy. */
  async function hook(name, fields = {}, moreEnv = {}) {
    const options = { input: event(name, fields), env: { VERBATIM_HOOK_TIMEOUT: '100', ...env, ...moreEnv } };
    const { status, stdout, stderr } = await box.run(['hook'], options);
    if (status !== 0 || stderr !== '') throw new Error(`The hook ended with status ${status}: ${stderr}`);
    if (stdout === '') return '';
    const { hookEventName, additionalContext } = JSON.parse(stdout).hookSpecificOutput;
    if (hookEventName !== name) throw new Error(`The output is for ${hookEventName}.`);
    return additionalContext;
  }

  const append = (...records) => appendFileSync(path, jsonLines(records));
  return { ...transcriptLines({ cwd, sessionId, start }), cwd, sessionId, path, event, hook, append };
}
