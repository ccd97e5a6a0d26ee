import { stem } from 'porter2';
import { listOf } from '../characters/fold.ts';

/** "may", "go" and "us" are left searchable where they can be: a month, a language and (in capitals) a country. */
export const ENGLISH_STOP_WORDS: ReadonlySet<string> = new Set(
  listOf(`
    a about above after again against all also am an and another any anyone anything are as at be because been before
    being below between both but by can cannot could did do does doing down during each either else even ever every few
    for from further had has have having he her here hers herself him himself his how however i if in into is it its
    itself just me might mine more most much must my myself neither no nor not now of off on once only onto or other
    our ours ourselves out over own really same shall she should so some someone something such than that the their
    theirs them themselves then there these they this those though through to too under until up upon us very was we
    were what whatever when where whether which while who whom whose why will with within would yet you your yours
    yourself yourselves
    im ive youre youve theyre theyve weve thats whats theres hes shes dont doesnt didnt isnt arent wasnt werent cant
    couldnt wouldnt shouldnt wont havent hasnt hadnt aint gonna`),
);

/** Each base form, then its irregular forms. Forms that are mostly other words (rose, bit, ground) stay out. */
const IRREGULAR = `
  arise:arose,arisen awake:awoke,awoken beat:beaten become:became begin:began,begun bend:bent bite:bitten bleed:bled
  blow:blew,blown break:broke,broken breed:bred bring:brought build:built burn:burnt buy:bought catch:caught
  choose:chose,chosen come:came creep:crept deal:dealt dig:dug do:done draw:drew,drawn dream:dreamt drink:drank,drunk
  drive:drove,driven eat:ate,eaten fall:fell,fallen feed:fed feel:felt fight:fought find:found flee:fled fly:flew,flown
  forbid:forbade,forbidden forget:forgot,forgotten forgive:forgave,forgiven freeze:froze,frozen get:got,gotten
  give:gave,given go:went,gone,goes grow:grew,grown hang:hung hear:heard hide:hid,hidden hold:held keep:kept
  kneel:knelt know:knew,known lay:laid lead:led leap:leapt learn:learnt leave:left lend:lent light:lit lose:lost
  make:made mean:meant meet:met mistake:mistook,mistaken overcome:overcame override:overrode,overridden
  overwrite:overwrote,overwritten pay:paid prove:proven rebuild:rebuilt redo:redid,redone rerun:reran
  rewrite:rewrote,rewritten ride:rode,ridden ring:rang,rung rise:risen run:ran say:said see:saw,seen seek:sought
  sell:sold send:sent sew:sewn shake:shook,shaken shine:shone shoot:shot show:shown shrink:shrank,shrunk
  sing:sang,sung sink:sank,sunk sit:sat sleep:slept slide:slid smell:smelt speak:spoke,spoken speed:sped spell:spelt
  spend:spent spill:spilt spin:spun stand:stood steal:stole,stolen stick:stuck sting:stung strike:struck
  swear:swore,sworn sweep:swept swim:swam,swum swing:swung take:took,taken teach:taught tear:tore,torn tell:told
  think:thought,thoughts throw:threw,thrown undergo:underwent,undergone understand:understood undo:undid,undone
  wake:woke,woken wear:wore,worn weep:wept win:won withdraw:withdrew,withdrawn write:wrote,written
  child:children grandchild:grandchildren man:men woman:women person:people foot:feet tooth:teeth mouse:mice
  goose:geese wife:wives knife:knives wolf:wolves shelf:shelves half:halves calf:calves loaf:loaves scarf:scarves
  thief:thieves index:indices matrix:matrices vertex:vertices criterion:criteria analysis:analyses crisis:crises
  diagnosis:diagnoses thesis:theses bus:buses quiz:quizzes allergy:allergic
  color:colour,colours favorite:favourite,favourites behavior:behaviour,behaviours neighbor:neighbour,neighbours
  flavor:flavour,flavours center:centre,centres theater:theatre,theatres license:licence,licences gray:grey
  program:programme,programmes catalog:catalogue mom:mum,mums`;

const BASE_FORMS = new Map<string, string>();
for (const entry of listOf(IRREGULAR)) {
  const [base = '', ...forms] = entry.split(/[:,]/);
  for (const form of forms) BASE_FORMS.set(form, base);
}

const BRITISH_ISE = /(?<=[a-z]{3}[lmnrt])is(?=(?:e[sdr]?|ing|ations?)$)/;

export function stemEnglish(word: string): string {
  return stem(BASE_FORMS.get(word) ?? word.replace(BRITISH_ISE, 'iz'));
}
