import { expect, test } from 'vitest';
import { readFile } from '../../test/read-file.ts';
import { ANSWER, ASKED_AT, chatGptConversation, gptNode, QUESTION } from '../../test/samples.ts';

const read = (changes) => readFile(JSON.stringify({ ...chatGptConversation, ...changes }));

test('follows the branch that is shown, or else the newest', async () => {
  expect((await read({ current_node: 'draft' })).contents).toEqual(['Book it for five.']);
  expect((await read({ current_node: null })).contents).toEqual([QUESTION, ANSWER]);
});

test('a chat branched from another shares its messages', async () => {
  expect((await read({ conversation_id: 'branched' })).ids).toEqual((await read({})).ids);
});

test('reads speech and captions, drops citation markers, and survives a cycle', async () => {
  const parts = [
    { content_type: 'image_asset_pointer' },
    { content_type: 'audio_transcription', text: 'Where is it?' },
  ];
  const reply =
    'In \ue200entity\ue202["city","Lyon",0]\ue201. \ue200cite\ue202turn0search1\ue201 Go early【3†source】.';
  const { contents, dates } = await read({
    mapping: {
      ...gptNode('voice', 'answer', 'user', [], { content: { content_type: 'multimodal_text', parts } }),
      ...gptNode('answer', 'voice', 'assistant', [reply]),
    },
  });
  expect(contents).toEqual(['Where is it?', 'In Lyon. Go early.']);
  expect(dates).toEqual([ASKED_AT, ASKED_AT]);
});
