import type { Category } from '../../base/types/messages.ts';

/** A question about a whole category is short; a long prompt has words of its own to search by. */
const LONGEST_QUESTION = 300;

const WE = '(?:i|we)';
const OUR = "(?:my|our|the|this|the user's|the project's|this project's|the team's)";
const TOOLING =
  '(?:tools?|tooling|toolchain|(?:tech )?stack|technolog(?:y|ies)|software|frameworks?|librar(?:y|ies)|' +
  '(?:programming )?languages?|editors?|ide|databases?|db|package manager|test runner|runtime|linter|formatter|' +
  'bundler|orm|os|operating system|shell|cloud(?: provider)?|infrastructure|dependencies)';
const CHORE =
  '(?:tests|testing|linting|formatting|builds|building|deploys|deployment|hosting|ci|auth|logging|editing|coding)';
const SYSTEM =
  '(?:microservices?|monolith|monorepo|architecture|services?|database|schema|queue|api|backend|frontend|storage)';
const PERIOD =
  '(?:today|tonight|tomorrow|soon|(?:this|next|the coming) (?:week|weekend|month|quarter|sprint)|' +
  '(?:on |next )?(?:mon|tues|wednes|thurs|fri|satur|sun)day)';
/** The question stops here. Were it to name a topic, its words would find the answer better than a category. */
const END = `(?= (?:again|here|so far|now|right now|currently|lately|these days|yet|at the moment|${PERIOD})\\b| (?:on|in|for|with) (?:this|the|our|my) (?:project|repo|codebase|app)\\b| ?[?.!,]| ?$)`;

const ASKS: readonly (readonly [categories: Category[], patterns: string[]])[] = [
  [
    ['preference', 'technical'],
    [
      `(?:what|which) (?:\\w+ ){0,2}${TOOLING} (?:and \\w+ )?(?:do|am|are|have|does|is) (?:${WE}|(?:this|the|my|our) (?:project|repo|team|app|user)) (?:\\w+ )?(?:use|uses|using|used|prefer|like|run|running|work|working|on|built)`,
      `what(?:'s|s| is| are) ${OUR} (?:usual |current |preferred |dev |development )*(?:${TOOLING}|setup|environment)${END}`,
      `(?:list|describe|summari[sz]e|remind me of|tell me about) (?:my|our) (?:\\w+ )?(?:${TOOLING}|setup)${END}`,
      `what (?:do|am|are) ${WE} (?:usually |normally )?(?:use|using|code in|work with)(?:${END}| for ${CHORE})`,
      `what does (?:my|our) (?:\\w+ )?(?:${TOOLING}|setup) look like`,
      `(?:my|our|the project's|this project's) (?:coding |code )?(?:conventions|coding style|code style|style rules)${END}`,
    ],
  ],
  [
    ['technical'],
    [`how is ${OUR} (?:project|repo|app|system|codebase) (?:set up|built|configured|deployed|hosted)${END}`],
  ],
  [
    ['preference'],
    [
      `what do i (?:\\w+ )?(?:like|prefer|dislike|hate|love|enjoy)(?: (?:and|or) \\w+)?${END}`,
      `(?:my|the user's) (?:\\w+ )?(?:preferences|likes|dislikes|tastes|pet peeves|favou?rites|favou?rite things)${END}`,
      'how do i (?:like|prefer|want) (?:you to|things|my (?:answers|replies|code)|answers|replies|to work)',
    ],
  ],
  [
    ['decision'],
    [
      `what (?:did|have|had) ${WE} (?:already )?(?:decided?|agreed?|settled?|cho(?:o?se|sen))(?: on)?${END}`,
      `what(?:'s|s| was| has| is)(?: been)? (?:already )?(?:decided|agreed|settled)${END}`,
      `(?:what|which) (?:\\w+ ){0,2}(?:decisions|choices|trade-?offs) (?:did|have|were) (?:${WE}|been|made)`,
      `(?:(?:my|our|earlier|past|previous|prior) (?:\\w+ )?|design |architectur(?:e|al) )decisions${END}`,
      `how (?:should|shall|do|could|would) (?:${WE}|you) (?:best )?(?:design|architect)`,
      `how (?:should|shall) ${WE} (?:best )?(?:structure|model|organi[sz]e|build|lay out|split up) (?:the|this|our|my|a) (?:\\w+ ){0,2}(?:service|api|app|system|schema|module|backend|frontend|feature|layer|codebase|repo|database|data|pipeline)s?`,
      'how should (?:the|this|our|my) (?:\\w+ ){1,3}be (?:designed|architected)',
      `(?:what|which) (?:approach|pattern|${TOOLING}) should we (?:use|take|pick|choose|go with)`,
      `should we (?:use|go with|build|split|move to) (?:\\w+ ){0,6}${SYSTEM}`,
      `(?:help me|let's|lets) (?:design|architect) (?:\\w+ ){0,3}${SYSTEM}`,
      'why did we (?:choose|pick|go with|decide)',
      `(?:what|which) (?:architecture|design) (?:should|did|do|would|fits|suits)`,
      `what(?:'s|s| is| would be) (?:the (?:best|right)|a good|our) (?:architecture|design)`,
      `why did we (?:design|build|structure|do) (?:it|this|things) (?:this|that|like)`,
    ],
  ],
  [
    ['temporal'],
    [
      `(?:what(?:'s|s| is| was| are)?|anything|something) (?:else |things |tasks |work |still )?(?:is |are )?(?:due|overdue|coming up|upcoming|scheduled)(?: next)?${END}`,
      `what (?:do|have) ${WE} (?:have|got) (?:due|coming up|planned|scheduled|on(?= ${PERIOD}))${END}`,
      `what (?:do|must) ${WE} (?:have to |need to )?(?:do|finish|deliver|hand in) (?:by )?${PERIOD}`,
      `(?:any|my|our|what|which|upcoming|next|are the) (?:upcoming |important |next )?(?:deadlines|due dates|appointments)(?:${END}| (?:do|are|have|coming|should)\\b)`,
      `when (?:is|are) (?:things|everything|my \\w+s) due${END}`,
      `(?:my|our|the) next (?:deadline|appointment)${END}`,
      `(?:on|in) (?:my|our|the) (?:calendar|schedule|agenda|diary)(?= ?\\?|(?: for)? ${PERIOD}| ?$)`,
      `what(?:'s|s| is) (?:happening|on|planned)(?: for)? ${PERIOD}`,
    ],
  ],
  [
    ['project'],
    [
      `where (?:did|were|are|was|do) ${WE}(?: (?:leave off|leave things|stop|get to|stand|at))?${END}`,
      `what(?:'s|s| is) (?:still |currently )?(?:left|remaining|broken|blocked|blocking (?:us|me)|outstanding|unfinished|in progress|next)(?: to do)?${END}`,
      `what (?:was|were|am|are) ${WE} (?:last )?working on${END}`,
      `what should ${WE} (?:work on|do|tackle) next${END}`,
      `what (?:works|still needs (?:doing|work|fixing)|remains)${END}`,
      `(?:status|state|progress) of ${OUR} (?:project|work|repo)${END}`,
      `what(?:'s|s| is| are) ${OUR} (?:current |project )*(?:status|next steps|blockers|open issues)${END}`,
    ],
  ],
  [
    ['personal', 'preference'],
    [
      `(?:know|remember|learn(?:ed|t)|tell me|told you|said) about (?:me|myself)${END}`,
      `who am i${END}`,
      `describe me${END}`,
    ],
  ],
  [['personal'], [`(?:my|the user's) (?:personal (?:details|information|info)|background)${END}`]],
  [
    ['correction'],
    [
      `(?:what|where) (?:did|have) ${WE} (?:correct(?:ed)?(?: you)?|changed? (?:my|our) minds?)(?: about| on)?${END}`,
      `(?:what|which|any) corrections (?:did|have) ${WE}`,
    ],
  ],
];

/** Each pattern holds one of these. Most queries hold none, and are spared compiling the patterns. */
const ABOUT_US = /\b(?:i|we|me|my|our|us|user|project|repo|app|team|codebase|system|myself)\b/;
const ABOUT_A_CATEGORY =
  /due|coming|schedul|deadline|appointment|calendar|agenda|diary|happening|planned|what(?:'s|s| is) on|decid|decision|agreed|settled|design|architect|left|remain|broken|block|outstanding|unfinished|progress|next|works|needs|status|issues|stack|setup|tool/;

let compiled: (readonly [Category[], RegExp])[] | undefined;

/** The categories that a question asks for as a whole, such as deadlines for "what is due?". Usually none. */
export function categoriesAskedFor(query: string): Category[] {
  if (query.length > LONGEST_QUESTION) return [];
  const text = query.toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim();
  if (!ABOUT_US.test(text) && !ABOUT_A_CATEGORY.test(text)) return [];
  compiled ??= ASKS.map(([categories, patterns]) => [categories, new RegExp(`\\b(?:${patterns.join('|')})\\b`)]);
  return [...new Set(compiled.flatMap(([categories, pattern]) => (pattern.test(text) ? categories : [])))];
}
