import { checkRole } from '../api/options/message.ts';
import { checkOptions, invalid } from '../base/fields.ts';
import type { MessageInput } from '../base/types/messages.ts';
import type { Scope } from '../base/types/scope.ts';
import { stripBlocks } from '../block/strip-blocks.ts';
import { redactSecrets } from '../text/secrets/secrets.ts';
import { checkText, schemaOf, type ToolDefinition } from './tool.ts';

export interface RememberToolSettings extends Pick<MessageInput, 'sessionId' | 'project'> {
  /** Redacts secrets whatever the memory's own setting, and tells the model when it has. */
  redact?: boolean | undefined;
}

/** The tool that stores words in one scope. */
export function rememberTool(scope: Scope, { redact, ...labels }: RememberToolSettings): ToolDefinition {
  return {
    description:
      'Store something for later conversations: a fact, preference, decision or correction. ' +
      "Keep the speaker's own words, with enough around them to make sense alone." +
      (redact ? ' Secrets are redacted.' : ''),
    inputSchema: schemaOf(
      {
        text: { type: 'string', description: 'The words to store.' },
        role: {
          type: 'string',
          enum: ['user', 'assistant'],
          description: '"user" (the default) for what the user said, "assistant" for a note of your own.',
        },
      },
      ['text'],
    ),
    async run(input) {
      const { text, role = 'user' } = checkOptions(input, 'input', ['text', 'role']);
      const words = stripBlocks(checkText(text, 'text'));
      const content = redact ? redactSecrets(words) : words;
      const message = { ...labels, role: checkRole(role, 'role'), content, origin: 'model' as const };
      // Asking for it to be remembered is all the evidence that the gate looks for.
      const { stored } = await scope.remember(message, { gate: false });
      if (!stored[0]) throw invalid('text', 'must not be empty, or only a block of recalled messages');
      const note = content === words ? '' : ', with its secrets redacted';
      return `Remembered with id ${stored[0].id}${note}.`;
    },
  };
}
