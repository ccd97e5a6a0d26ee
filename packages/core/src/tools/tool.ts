import { invalid } from '../base/fields.ts';

type Property = {
  /** Tells the model what to put here. */
  description: string;
} & (
  | { type: 'string'; enum?: string[] }
  | { type: 'number'; minimum: number }
  | { type: 'array'; items: { type: 'string' } }
);

/** A tool in no framework's terms. */
export interface ToolDefinition {
  /** Tells the model what the tool does, and when to use it. */
  description: string;
  /** JSON Schema. */
  inputSchema: {
    type: 'object';
    properties: Record<string, Property>;
    required: string[];
    additionalProperties: false;
  };
  /** Checks the model's input itself, and gives the text to hand back. */
  run(input: unknown, signal?: AbortSignal): Promise<string>;
}

export function schemaOf(
  properties: Record<string, Property>,
  required: string[] = Object.keys(properties),
): ToolDefinition['inputSchema'] {
  return { type: 'object', properties, required, additionalProperties: false };
}

export function checkText(value: unknown, name: string): string {
  const isText = typeof value === 'string' && value.trim() !== '';
  if (!isText) throw invalid(name, 'must be a string that is not empty');
  return value;
}
