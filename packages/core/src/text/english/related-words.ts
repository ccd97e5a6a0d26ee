/*
 * People ask with the general word and tell with the particular one: "which pets do I have?" and "we got a puppy".
 * These English lists are general knowledge, and are only read at recall, so changing them needs no rebuild.
 */

const COUNTRIES = `america usa canada mexico brazil argentina chile peru colombia england britain uk scotland ireland france
  germany spain portugal italy greece netherlands belgium switzerland austria sweden norway denmark finland iceland poland
  russia ukraine turkey egypt morocco kenya nigeria india china japan korea thailand vietnam indonesia singapore australia zealand`;
const CITIES = `york london paris rome berlin madrid barcelona lisbon amsterdam dublin vienna prague istanbul tokyo kyoto seoul
  beijing shanghai bangkok mumbai delhi dubai sydney melbourne toronto vancouver montreal chicago boston seattle francisco
  angeles miami austin denver atlanta vegas portland rio`;
const SPORTS = `football soccer basketball baseball tennis golf hockey volleyball cricket rugby badminton swimming cycling skiing
  snowboarding surfing skating boxing climbing marathon`;
const OUTDOORS = 'hiking camping fishing climbing kayaking sailing surfing biking skiing picnic gardening trail beach';
const PASTIMES = `painting drawing photography pottery knitting sewing woodworking baking cooking reading writing dancing
  singing gaming chess yoga`;
const PETS = 'dog puppy pup cat kitten hamster rabbit parrot goldfish turtle snake lizard horse';
const CHILDREN = 'son daughter kid child baby toddler';

/** General words, and the particular words that each of them may stand for. */
export const KINDS: readonly (readonly [general: string, particular: string])[] = [
  ['pet', PETS],
  ['animal wildlife', `${PETS} pet bird fish cow sheep deer bear lion elephant dolphin whale`],
  ['dog breed', 'puppy pup labrador retriever poodle terrier beagle bulldog shepherd collie husky'],
  ['cat', 'kitten kitty'],
  [
    'family relative',
    `${CHILDREN} mom mother dad father parent sister brother wife husband aunt uncle cousin grandma grandpa grandmother grandfather niece nephew`,
  ],
  ['child kid', CHILDREN],
  ['parent', 'mom mum mother dad father'],
  ['sibling', 'sister brother twin'],
  [
    'relationship partner spouse married marital',
    'wife husband girlfriend boyfriend fiance partner married wedding engaged single divorce breakup dating',
  ],
  ['childhood', 'kid child young younger grew'],
  ['country abroad nationality', COUNTRIES],
  ['city town', CITIES],
  [
    'state',
    'california texas florida washington oregon colorado arizona nevada utah alaska hawaii michigan ohio georgia virginia carolina illinois minnesota',
  ],
  [
    'place location destination geographical',
    'trip visit travel city town park beach mountain lake museum restaurant cafe',
  ],
  ['visit travel trip vacation holiday', 'trip travel visit vacation tour flight flew getaway abroad'],
  ['live hometown reside', 'moved home apartment house neighborhood hometown based'],
  ['sport athletic', SPORTS],
  [
    'exercise workout fitness',
    'gym workout yoga pilates running jogging swimming cycling weights lifting cardio boxing training hiking',
  ],
  ['martial', 'karate judo taekwondo boxing kickboxing jitsu wrestling aikido'],
  ['outdoor outdoors', OUTDOORS],
  ['hobby pastime interests leisure', `${PASTIMES} hiking gardening hobby passion`],
  ['activity', `${PASTIMES} ${OUTDOORS} swimming running concert museum class`],
  ['art artwork', 'painting drawing sketch sculpture pottery mural portrait canvas'],
  ['instrument', 'guitar piano violin drums flute cello saxophone clarinet trumpet ukulele bass'],
  ['music musician singer band', 'song album band concert singer jazz rock pop classical rap playlist'],
  ['book author literature', 'novel read author series trilogy memoir biography'],
  ['genre', 'fantasy fiction comedy drama thriller horror romance mystery documentary action jazz rock'],
  ['movie film tv', 'movie film watch cinema episode netflix documentary'],
  ['console', 'playstation xbox nintendo ps5 pc'],
  [
    'event',
    'conference festival concert party wedding parade fair workshop meetup competition tournament ceremony fundraiser exhibition',
  ],
  [
    'food dish meal recipe cuisine eat ate',
    'cook bake recipe dinner lunch breakfast pizza pasta salad soup chicken steak sushi curry rice sandwich taco burger cake',
  ],
  ['dessert sweets baked', 'cake cookie pie brownie chocolate cupcake tart pudding pastry muffin cream'],
  ['drink beverage', 'coffee tea beer wine juice cocktail soda whisky latte espresso smoothie'],
  ['fruit', 'apple banana orange berry strawberry mango grape peach lemon'],
  ['vegetable', 'tomato carrot potato onion pepper spinach broccoli lettuce cucumber'],
  ['diet dietary', 'vegan vegetarian gluten dairy lactose allergic allergy keto halal kosher intolerant'],
  [
    'health medical illness ailment',
    'doctor hospital diagnosed pain sick surgery injury medication symptom diabetes asthma migraine allergy anxiety flu',
  ],
  ['injury injure', 'hurt injury injure sprain broke fracture pain twisted'],
  ['medication medicine drug', 'pill tablet prescription prescribed dose mg'],
  [
    'job career profession occupation employer',
    'job work career hired promoted company employer engineer teacher nurse manager developer designer',
  ],
  ['education degree studies', 'university college school degree graduated major bachelor master phd course'],
  ['vehicle car', 'car truck suv van motorcycle sedan toyota honda ford tesla bmw audi volkswagen subaru'],
  ['transport transportation commute', 'bus train subway metro tram bike drive taxi flight'],
  ['clothes clothing outfit wear', 'shirt dress jacket coat jeans pants sweater hoodie shoes boots sneakers hat'],
  ['jewelry jewellery accessory', 'necklace ring bracelet earrings pendant'],
  ['furniture', 'sofa couch table chair desk bed bookshelf dresser mattress'],
  ['appliance', 'fridge oven microwave dishwasher washer dryer blender toaster'],
  ['device gadget electronics', 'phone laptop tablet iphone ipad macbook camera headphones router printer monitor'],
  ['plant flower', 'rose tulip orchid lily sunflower fern cactus succulent herb basil garden'],
  ['color colour', 'red blue green yellow orange purple pink black white grey gray brown teal'],
  [
    'language',
    'english spanish french german italian portuguese chinese mandarin japanese korean arabic python javascript typescript java rust golang ruby kotlin swift',
  ],
  ['religion religious faith', 'church mosque temple synagogue pray faith god spiritual'],
  ['political politics', 'election vote campaign government liberal conservative policy rights'],
  ['financial finances money income', 'money salary budget savings debt share rent afford income'],
  ['feel feeling emotion mood', 'happy sad excited proud nervous anxious angry grateful scared frustrated lonely'],
  ['database db datastore', 'postgres postgresql mysql sqlite mongodb redis dynamodb mariadb cassandra'],
  ['editor ide', 'vim neovim emacs vscode intellij pycharm xcode sublime zed helix'],
  ['framework', 'react vue angular svelte django flask fastapi rails express nextjs laravel'],
  ['os distro', 'linux ubuntu debian fedora macos windows android ios'],
  ['cloud hosting', 'aws azure gcp vercel netlify heroku cloudflare digitalocean'],
  ['browser', 'chrome firefox safari chromium'],
  ['shell', 'bash zsh powershell'],
  ['package', 'npm pnpm yarn bun pip cargo'],
  ['linter formatter', 'eslint prettier biome ruff clippy'],
];

/** Words that may each stand for the others. */
export const SYNONYMS: readonly string[] = [
  'buy bought purchase ordered',
  'start begin began launch',
  'finish complete',
  'photo picture pic photograph',
  'gift gave present',
  'friend buddy pal',
  'colleague coworker teammate',
  'mom mum mother',
  'dad father',
  'grandma grandmother',
  'grandpa grandfather',
  'shop store',
  'house home apartment',
  'relax unwind destress stress calm',
  'favorite favourite fave',
  'enjoy love',
  'goal aim dream ambition',
  'problem issue trouble challenge difficulty setback struggle',
  'advice tip suggest recommend advise suggestion recommendation',
  'cost price paid spent',
  'deadline due',
  'doctor physician dr',
  'class course lesson workshop',
  'award prize trophy medal won',
  'competition contest tournament',
  'attend participate joined',
  'inspire motivate inspiration',
  'fix repair',
  'error bug exception crash',
  'delete remove',
  'choose choice pick decide decision',
  'die death passed',
  'born birthday',
  'repo repository',
  'config configuration settings',
  'auth authentication login',
];
