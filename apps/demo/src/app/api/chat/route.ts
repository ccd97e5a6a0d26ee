import { z } from 'zod';
import { answer } from '../../../server/chat/answer.ts';
import { connectModel } from '../../../server/chat/models.ts';
import { modelChoice } from '../../../server/config.ts';
import { budget, label, messageText, timeZone } from '../../../server/http/fields.ts';
import { readBody, userRoute } from '../../../server/http/route.ts';

const Question = z.strictObject({
  chatId: label,
  messageId: label,
  text: messageText,
  project: label.optional(),
  budget,
  timeZone,
});

export const POST = userRoute(async (user, request) => {
  const question = await readBody(request, Question);
  const choice = modelChoice();
  return answer({ user, question, model: choice && connectModel(choice), signal: request.signal });
});
