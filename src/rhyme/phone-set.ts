import { STRESS_BITS, Stress } from './dictionary.js';

const ARPABET = /^[A-Z]{1,3}[012]?( [A-Z]{1,3}[012]?)*$/;
// Capitals, digits, or plain words in a row, which is how a lyric file looks.
const NOT_IPA = /[A-Z\d]|^[a-z' ]*([a-z]{3} [a-z]|[a-z] [a-z]{3})[a-z' ]*$/;
const ARPABET_VOWEL = /^(A[AEHOWXY]|AXR|E[HRY]|I[HXY]|O[WY]|U[HWX])$/;
const ARPABET_STRESS: Record<string, number> = { 0: Stress.none, 1: Stress.primary, 2: Stress.secondary };
const IPA_VOWEL = '[aeiouyæøœɐɑɒɔəɘɚɛɜɝɞɤɨɪɯɵɶʉʊʌʏᵻ]';
const IPA_PHONE = new RegExp(
  String.raw`[ˈˌ]|(?<vowel>${IPA_VOWEL}\p{M}*(?:[ɪʊ]|${IPA_VOWEL}\u032f)?|\p{L}\u0329)|[^\P{L}\p{Lm}]\p{M}*`,
  'gu',
);
// Consonants that stand in for each other in a slant rhyme.
const FAMILIES = ['P T K B D G p t k b d g ɡ', 'M N NG m n ŋ ɲ', 'S Z SH ZH CH JH s z ʃ ʒ', 'F V TH DH f v θ ð'].map(
  (family) => family.split(' '),
);

/** Numbers the sounds of a dictionary as they come. */
export class PhoneSet {
  private readonly sounds = new Map<string, number>();
  private readonly arpabet = new Map<string, number>();

  /** The phones of "R AY1 M" or "/ˈɹaɪm/", or undefined for anything else. */
  parse(text: string): number[] | undefined {
    // Lower case is ARPAbet only if it has stress digits.
    const upper = /\d/.test(text) ? text.toUpperCase() : text;
    if (ARPABET.test(upper)) return upper.split(' ').map((name) => this.named(name));
    return NOT_IPA.test(text) ? undefined : this.parseIpa(text);
  }

  families(): Uint16Array {
    const families = Array.from(this.sounds, ([name, sound]) => {
      const family = FAMILIES.findIndex((members) => members.includes(name));
      return family >= 0 ? family : FAMILIES.length + sound;
    });
    return Uint16Array.from([0, ...families]);
  }

  private phone(name: string, stress: number): number {
    const sound = this.sounds.get(name) ?? this.sounds.size + 1;
    this.sounds.set(name, sound);
    return (sound << STRESS_BITS) | stress;
  }

  private named(name: string): number {
    let phone = this.arpabet.get(name);
    if (phone === undefined) {
      const [bare, digit] = name.split(/(\d)/);
      phone = this.phone(bare, ARPABET_STRESS[digit] ?? (ARPABET_VOWEL.test(bare) ? Stress.none : Stress.consonant));
      this.arpabet.set(name, phone);
    }
    return phone;
  }

  private parseIpa(text: string): number[] | undefined {
    const phones: number[] = [];
    let stress: number = Stress.none;
    for (const { 0: name, groups } of text.normalize('NFD').matchAll(IPA_PHONE)) {
      if (name === 'ˈ' || name === 'ˌ') stress = name === 'ˈ' ? Stress.primary : Stress.secondary;
      else if (!groups?.vowel) phones.push(this.phone(name, Stress.consonant));
      else {
        phones.push(this.phone(name, stress));
        stress = Stress.none;
      }
    }
    return phones.length > 0 ? phones : undefined;
  }
}
