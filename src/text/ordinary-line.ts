// Nearly every line is plain words in single spaces. These quick tests spare it all the rules of cleaning, so a new
// rule that applies to such a line must show here too.
const WORDS = /^[A-Za-z'"‘][A-Za-z0-9',.?!";&/’‘-]*(?: [A-Za-z0-9',.?!";&/’‘-]+){2,}$/;
const ODD_START =
  /^(?:["']?(?:first |second |third |fourth |fifth |last |final |half |double )?(?:pre|middle [8e]|vs|post|chorus|hook|refr|vers|intro|outro|bridge|interl|stanza|coup|coro|estr|str|repeat)|instrum|(?:no |full |more )?lyrics|copyright|contains|prod|re(?:port a|leased|corded)|add to|song disc|you might|see |get tickets|th(?:is (?:song|track|lyrics)|anks to)|we (?:are not|haven|do not)|unfortunately|all rights|back to (?:top|ind|the prev)|the requested|sign up|how to format)/i;
const CHORDS = /^[A-G]\S{0,5} [A-G]\S{0,5} [A-G]/;
const ODD_INSIDE = / [Bb][Yy] |-[- ]|\.[a-z]| dot |orrections/;
const ODD_END = /^(?:.{0,3}[\dxX]|mbed|Copy|like|rics|RICS)$/;
const CURLY_APOSTROPHE = /[’‘]/g;

/** The cleaned form of a line that is surely a lyric with no asides. */
export function asOrdinaryLine(line: string): string | undefined {
  if (!WORDS.test(line) || ODD_START.test(line) || ODD_INSIDE.test(line) || CHORDS.test(line)) return undefined;
  if (ODD_END.test(line.slice(-4)) || !/[A-Za-z]/.test(line)) return undefined;
  return line.includes('’') || line.includes('‘') ? line.replace(CURLY_APOSTROPHE, "'") : line;
}
