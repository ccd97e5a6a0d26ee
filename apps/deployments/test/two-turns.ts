/** Tells the function a fact, asks it back, and prints the answer or the error. It must then end by itself. */
import { handler } from '../recipes/function.ts';

handler({ userId: 'ada', text: 'We deploy from main only, since last Tuesday.' })
  .then(() => handler({ userId: 'ada', text: 'Where do we deploy from?' }))
  .then(console.log, (error: Error) => console.log(error.message));
