import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '@verbatim-memory/core/internal';
import {
  applyEdits,
  type FormattingOptions,
  modify,
  type ParseError,
  parse as scan,
  stripComments,
} from 'jsonc-parser';
import { parseObject } from '../hooks/event.ts';
import type { Document } from './entries.ts';
import { lineEnding, type Syntax } from './syntax.ts';

export const json: Syntax = jsonSyntax({ hasComments: false });
export const jsonWithComments: Syntax = jsonSyntax({ hasComments: true });

function jsonSyntax({ hasComments }: { hasComments: boolean }): Syntax {
  const tryParse = (text: string): Document | undefined => parseObject(hasComments ? stripComments(text, ' ') : text);

  function parse(text: string): Document {
    const document = text.trim() === '' ? {} : tryParse(text);
    if (document) return document;
    const errors: ParseError[] = [];
    scan(text, errors, { disallowComments: !hasComments });
    if (!errors[0]) throw new Error('it does not hold a JSON object');
    throw new Error(`it is not valid JSON at line ${text.slice(0, errors[0].offset).split('\n').length}`);
  }

  function rewrite(text: string, wanted: Document): string {
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const eol = lineEnding(text);
    const formatting = { insertSpaces: indent[0] === ' ', tabSize: indent.length, eol };
    const source = text.trim() === '' ? `{}${eol}` : text;
    const edited = edit(source, [], parse(source), wanted, formatting);
    // A repeated key makes an edit land on the copy that is not in force.
    if (!isDeepStrictEqual(tryParse(edited), wanted)) throw new Error('it gives one key twice');
    return edited;
  }

  return { parse, rewrite };
}

/** Touches only the values that differ. */
function edit(text: string, path: string[], had: unknown, wanted: unknown, formatting: FormattingOptions): string {
  if (isDeepStrictEqual(had, wanted)) return text;
  if (!isRecord(had) || !isRecord(wanted)) {
    return applyEdits(text, modify(text, path, wanted, { formattingOptions: formatting }));
  }
  const keys = new Set([...Object.keys(had), ...Object.keys(wanted)]);
  return [...keys].reduce((edited, key) => edit(edited, [...path, key], had[key], wanted[key], formatting), text);
}
