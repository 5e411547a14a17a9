import { isMasked } from './words.js';

/** Stems that make any word explicit, wherever they stand in it. */
const STEMS =
  /fuck|fuk|fck|phuc?k|^sex(?!t[eo])|prostitut|spazz|asscrack|shit|shii+t|nigg|nigu|niglet|nicca|nikka|bi+tch|bi[ay]a?tch|beeyotch|fagg|[ck]unt(?!a)|puss(y|ies)(?!cat|foot|willow)|cocksuck|whore|slut|porn|asshole|dickhead|dickrid|dicksuck|gangbang|blowjob|jizz|orgasm|masturbat|ejaculat|goddam|molest|pedophil|paedophil|motherf|muthaf|mothaf|mutherf|titt(y|ie|ay)|(dumb|jack|fat|bad|smart|punk|lame|kick|wack)ass/;

/** Whole words that obscenity's English list lacks, with the commonest of French, Spanish and German. */
const WORDS = `
  ho hoe hos hoez thot skank skeezer skeet damn dammit damnit damned dick dicky cock cum cumming cummin nig nigs niga fu wtf stfu mf
  mofo azz badazz rapin raping puss tity tites hoein hoeing pimped nuts nutted nutting coochie cooch poon poontang punani punanny clit clitoris booty butt butthole balls ballsack nutsack boner horny sexual sexually
  nipple dildo condom pubic pubes sperm erection threesome freaky stripper pimp pimpin pimping prostitute suck sucks sucked suckin
  sucking hump humpin humping crap douche douchebag bollocks wanker homo lesbo queer sissy shemale midget retarded spaz
  coon spic spick wetback beaner gook jap honky cracka wigger wigga jigaboo sambo darkie darky raghead towelhead paki redskin wop dago
  putain pute merde salope salaud connard connasse conne enculé enculer encule niquer nique bite couille chier pédé nègre négro bougnoule
  puta puto mierda joder coño cabrón cabron pendejo pendeja verga culo maricón maricon chinga chingar chingada polla perra
  scheiße scheisse ficken fick fotze hure hurensohn arsch arschloch schlampe schwuchtel wichser neger
`;
/** Words of the list that are innocent in English. They count only in a corpus of another language. */
const ENGLISH_LOOK_ALIKES = ['bite', 'bites'];

const ENDING = /^(.?(ed|er|ers|in|ing|ist|ists|ie|ies|y)|e?s|z|e|d|rs?)?('\p{L}+)?$/u;
/** Ordinary words that look like an explicit one with an ending. */
const INNOCENT =
  /^(cumin|cocky|cocked|cock(in|ing|er)|assess|assist|assists|titer|dickie|dickies|spic(e|es|ed|y|ier|ing)|prick(ed|ing|in)|scatter(s|ed)?|rapp\w*|booboo|hon[ie]\w*|hose|butt(e|er|ers|ery|ed|ing|in)|hod|hoy|ho[a-df-rt-y]\w*|hos\w+|fu\w+|homer|bit\w+)$/;

/** Gives a test of whether a folded word is a slur, an explicit word or a masked one. */
export async function explicitTest(isEnglish: boolean): Promise<(word: string) => boolean> {
  const { englishDataset, RegExpMatcher } = await import('obscenity');
  const matcher = new RegExpMatcher(englishDataset.build());
  const listed = new Set(
    WORDS.trim()
      .split(/\s+/)
      .filter((word) => !isEnglish || !ENGLISH_LOOK_ALIKES.includes(word)),
  );
  const isListed = (word: string): boolean =>
    listed.has(word) || listed.has(word.replace(/'\p{L}+$/u, '').replace(/[sz]$/, ''));
  // The matcher also finds "cock" in "cockpit", so a match must be the whole word but for an ending.
  const isMatched = (word: string): boolean =>
    !INNOCENT.test(word) &&
    matcher
      .getAllMatches(word)
      .some(({ startIndex, endIndex }) => startIndex === 0 && ENDING.test(word.slice(endIndex + 1)));
  const isExplicit = (word: string): boolean => STEMS.test(word) || isListed(word) || isMatched(word);
  return (word) => {
    const plain = word.replaceAll('$', 's');
    // French joins an article to its noun, and singers stretch letters.
    const forms = new Set([
      plain,
      plain.replace(/^\p{L}{1,2}'/u, ''),
      plain.replace(/(.)\1{2,}/g, '$1'),
      plain.replace(/(.)\1{2,}/g, '$1$1'),
    ]);
    return isMasked(word) || [...forms].some(isExplicit);
  };
}
