import { isCapitalised, listOf } from '../characters/fold.ts';

/*
 * Classes of word, which let what is known of "niece" hold for "nephew". Words are in lower case without apostrophes,
 * and one listed twice takes its first class. The fitted classifiers depend on these lists.
 */

/** These decide the shape of a clause, so each also stands for itself in word patterns. */
const GRAMMAR_WORDS = {
  self: 'i im ive id',
  us: 'we weve wed',
  you: 'you u youre youve youll youd ur',
  they: 'he she they hes shes theyre theyve theyll',
  it: 'it its itll this that thats these those theres there',
  mine: 'my our',
  theirs: 'his her their your',
  object: 'me us him them myself',
  article: 'the a an some any another',
  be: 'is are am be been being',
  was: 'was were had did',
  have: 'have has got',
  do: 'do does',
  modal: 'can could would should might may shall',
  will: 'will ill gonna going',
  must: 'must need needs gotta',
  not: 'not no dont doesnt isnt arent wasnt werent didnt cant cannot wont havent hasnt shouldnt couldnt wouldnt aint',
  wh: 'what whats which who whos where wheres when whens why how hows',
  joiner: 'and but so because cause cuz bc since though although or plus while whereas',
  if: 'if whether unless',
  preposition: 'in on at to of for with from by as about into over under via through behind up out off than like',
  let: 'let lets',
  please: 'please pls plz',
  now: 'now just still already again here',
} as const;

const CONTENT_WORDS = {
  weekday: 'monday tuesday wednesday thursday friday saturday sunday mon tue tues thu thur thurs fri weekend weekday',
  month: `january february march april june july august september october november december jan feb mar apr jun
    jul aug sep sept oct nov dec christmas easter thanksgiving halloween ramadan diwali spring summer
    autumn winter q1 q2 q3 q4`,
  soon: 'tomorrow tmrw tmr tonight eod eow noon midnight',
  today: 'today morning afternoon evening',
  past: 'yesterday ago last recently lately earlier',
  period: 'day week month year yr quarter fortnight semester decade',
  moment: 'sec second min minute moment hour bit',
  number: `two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty sixty
    hundred thousand million dozen twice`,
  habit:
    'always never usually normally generally typically whenever every everywhere daily weekly nightly ever default',
  due: 'deadline due expire expiry renew renewal cutoff scheduled booked until till til postponed rescheduled',
  event: `meeting appointment appt interview exam flight wedding conference demo launch release party birthday
    anniversary holiday vacation trip surgery audit presentation standup retro workshop funeral concert
    recital hearing inspection viva defense offsite webinar checkup ceremony graduation festival
    tournament race marathon freeze kickoff reunion competition parade`,
  kin: `wife husband partner spouse girlfriend boyfriend gf bf fiance fiancee son daughter kid child children
    baby toddler twin mum mom mother dad father parent brother sister sibling grandma grandmother grandpa grandad granddad nana
    auntie stepdad stepmum stepmom
    grandfather gran nan granny grandson granddaughter grandkid aunt uncle cousin niece nephew family
    stepson stepdaughter roommate flatmate housemate friend neighbour neighbor ex eldest youngest teenager`,
  pet: `dog cat puppy pup kitten rabbit parrot hamster horse pony turtle tortoise snake gecko ferret chicken
    goat labrador beagle terrier spaniel collie retriever poodle pet bee`,
  job: `nurse doctor teacher engineer developer dev programmer designer lawyer solicitor accountant chef
    student manager analyst scientist researcher professor lecturer librarian electrician plumber
    carpenter pilot driver farmer pharmacist dentist vet therapist paramedic midwife architect journalist
    writer translator photographer musician artist freelancer freelance contractor consultant founder cto
    ceo intern sysadmin mechanic baker barista firefighter surgeon physio retired phd postdoc undergrad
    degree career job boss beginner junior senior`,
  health: `allergic allergy intolerant asthma diabetic diabetes coeliac celiac adhd autistic dyslexic dyslexia
    epilepsy migraine arthritis anxiety depression insomnia pregnant colourblind colorblind deaf blind
    wheelchair rsi tinnitus cancer diagnosed medication meds insulin cholesterol injury knee chronic sober
    vegan vegetarian pescatarian halal kosher lactose gluten disability eczema thyroid`,
  food: `coffee tea beer wine milk cheese meat pork beef fish seafood shellfish peanut nut egg mushroom olive
    onion garlic cilantro coriander chocolate pizza pasta sushi curry rice bread spicy dairy sugar salad
    soup cake`,
  meal: 'lunch dinner breakfast snack sandwich nap',
  pastime: `guitar piano violin cello drum choir band chess yoga pottery painting knitting gardening hiking
    climbing cycling swimming camping fishing surfing skiing dancing baking tennis football soccer
    basketball golf rugby gym hobby photography volunteer volunteering novel poetry jazz`,
  place: `london paris berlin madrid lisbon rome dublin amsterdam vienna prague warsaw oslo stockholm copenhagen
    zurich toronto vancouver montreal chicago boston seattle austin denver portland york california texas
    sydney melbourne auckland tokyo seoul singapore mumbai delhi bangalore lagos nairobi cairo dubai
    manchester glasgow edinburgh uk usa canada mexico brazil argentina germany france spain italy portugal
    poland ireland scotland wales sweden norway finland netherlands india china japan korea vietnam
    australia nigeria kenya europe hometown apartment village town city`,
  tongue: `english spanish french german italian portuguese dutch polish russian arabic hindi mandarin chinese
    japanese korean turkish swedish greek british american`,
  life: 'live born grew married divorced engaged widowed graduated adopted studied studying speak raised bought joined',
  liking: 'prefer preference rather favourite favorite fave love enjoy fan adore preferably ideally partial',
  disliking: 'hate dislike detest loathe despise annoy annoying irritate bother avoid peeve nuts allergic',
  deciding: `decide decided decision chose chosen choose picked settle settled agree agreed opted verdict final
    stick sticking standardise standardize ruled voted approved committed adopt officially consensus`,
  mending: `actually correction wrong mistake mistaken misspoke meant scratch anymore longer instead incorrect
    outdated misremembered misread typo oops`,
  changing:
    'switched moved changed migrated renamed replaced swapped upgraded bumped lowered dropped increased reduced',
  using: 'use uses using runs running hosted lives stored built written deployed pinned served requires sits listens',
  broken: 'broken broke failing fails flaky blocked stuck crashes crashing bug regression leak leaks blocker waiting',
  finished: 'done finished complete completed merged shipped implemented landed works working passing ported fixed',
  pending: 'remaining remains left todo next outstanding pending halfway progress yet backlog unfinished wip roadmap',
  work: 'project repo codebase app team company monorepo service backend frontend api prod production staging ci',
  tool: `npm pnpm yarn bun deno node nodejs typescript ts javascript js python rust golang java kotlin swift
    ruby php elixir scala haskell c++ c# dotnet react vue svelte angular nextjs nuxt astro django flask
    fastapi rails laravel express flutter tailwind vite webpack esbuild eslint prettier biome ruff jest
    vitest pytest playwright cypress postgres postgresql mysql mariadb sqlite mongo mongodb redis dynamodb
    cassandra clickhouse elasticsearch kafka rabbitmq sqs graphql grpc prisma drizzle docker podman
    kubernetes k8s helm terraform ansible nginx caddy apache aws gcp azure s3 ec2 lambda vercel netlify
    heroku cloudflare hetzner supabase firebase github gitlab jenkins linux ubuntu debian fedora arch
    nixos macos mac macbook windows wsl android ios vim neovim emacs vscode intellij zsh bash tmux stripe
    auth0 okta keycloak sentry datadog grafana prometheus jira slack notion figma poetry uv pip conda
    cargo gradle maven cmake pandas pytorch airflow dbt snowflake bigquery spark unity godot proxmox
    tailscale wireguard oauth jwt openapi protobuf`,
  system: `server database db cluster port router nas vm container bucket queue cache proxy gateway firewall vpn
    dns dhcp subnet vlan region instance replica pipeline branch schema endpoint timeout ttl limit token
    cert cron backup config env version gb tb mb ram cpu gpu laptop host domain pool retention`,
  snippet: 'line function file variable method class import comment loop button paragraph sentence diff output snippet',
  style:
    'tabs spaces semicolons emoji bullet concise verbose brief tone jargon metric camelcase indentation answers replies',
  order: `fix add remove delete rename show open run write make give tell explain check try change update move
    create list find print put read look help translate summarise summarize rewrite draft convert generate
    refactor revert undo commit push rerun retry format sort split wrap replace describe suggest calculate
    compare search shorten continue paste grep install bump extract proofread recommend send set`,
  hedge:
    'maybe perhaps probably wonder wondering guess suppose hypothetically imagine pretend curious idk dunno unsure',
  chatter: `ok okay k kk yes yeah yep yup sure nope nah thanks thank thx ty cheers cool nice great awesome perfect
    lol haha hahaha lmao hmm hm huh oh ah ugh wow hi hey hello bye brb sorry alright right well anyway yay
    omg nvm`,
  aside: 'btw fyi reminder note remember heads context reference psa',
  error: 'error exception traceback typeerror undefined null enoent err warning stack errno failed fatal',
} as const;

type Shape = 'digits' | 'year' | 'ordinal' | 'clock' | 'date' | 'version' | 'measure' | 'code' | 'name';
type Ending = '-ing' | '-ed' | '-ly' | '-s' | 'other';

export type WordClass = keyof typeof GRAMMAR_WORDS | keyof typeof CONTENT_WORDS | Shape | Ending;

const LISTED = new Map<string, WordClass>();
for (const [wordClass, words] of Object.entries({ ...GRAMMAR_WORDS, ...CONTENT_WORDS })) {
  for (const word of listOf(words)) if (!LISTED.has(word)) LISTED.set(word, wordClass as WordClass);
}

const SHAPES: readonly (readonly [Shape, RegExp])[] = [
  ['year', /^(?:19|20)\d\d$/],
  ['digits', /^\d+$/],
  ['ordinal', /^\d+(?:st|nd|rd|th)$/],
  ['clock', /^\d\d?(?:(?:[:.]\d\d)?[ap]m|:\d\d)$/],
  ['date', /^(?:\d{4}-\d\d-\d\d|\d\d?\/\d\d?(?:\/\d+)?)$/],
  ['version', /^(?:v\d+|v?\d+(?:\.[\dx]+)+)$/],
  ['measure', /^\d[\d.]*[a-z]+$/],
  ['code', /[\d_./:@]/],
];

export function isGrammarClass(wordClass: WordClass): boolean {
  return wordClass in GRAMMAR_WORDS;
}

/** `text` is `typed` in lower case, without apostrophes. */
export function classOf(typed: string, text: string): WordClass {
  // Without its apostrophe "we're" would pass for "were".
  if (typed.length === 5 && /^we['’](?:re|ll)$/i.test(typed)) return 'us';
  const listed = LISTED.get(text) ?? (text.endsWith('s') ? classOfPlural(text) : undefined);
  if (listed !== undefined) return listed;
  const shape = SHAPES.find(([, pattern]) => pattern.test(text));
  if (shape !== undefined) return shape[0];
  if (/^E[A-Z]{5,}$|.(?:Error|Exception)$/.test(typed)) return 'error';
  if (/[a-z][A-Z]/.test(typed)) return 'code';
  if (text.endsWith('ing')) return '-ing';
  if (text.endsWith('ed')) return '-ed';
  if (text.endsWith('ly')) return '-ly';
  if (isCapitalised(typed)) return 'name';
  return /[^s]s$/.test(text) ? '-s' : 'other';
}

/** "Moves" is no order, and "shes" is listed. */
function classOfPlural(text: string): WordClass | undefined {
  const singular = LISTED.get(text.slice(0, -1));
  return singular === undefined || singular === 'order' || isGrammarClass(singular) ? undefined : singular;
}

export function classes(...listed: WordClass[]): ReadonlySet<WordClass> {
  return new Set(listed);
}
