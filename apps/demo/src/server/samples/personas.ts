import type { Persona } from '../../common/types.ts';
import { baker } from './baker.ts';
import { developer } from './developer.ts';
import type { Sample } from './sample.ts';

interface SamplePersona extends Persona {
  sample: Sample;
}

/** Each `id` is a user id, and so a scope of its own. */
export const PERSONAS: readonly [SamplePersona, ...SamplePersona[]] = [
  { id: 'sample-developer', name: 'Developer', about: 'a developer with two projects', sample: developer },
  { id: 'sample-baker', name: 'Baker', about: 'a baker with a shop and a market stall', sample: baker },
];
