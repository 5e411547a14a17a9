/** The best few of the words offered, best first. */
export class Ranking {
  readonly words: number[] = [];
  readonly gains: number[] = [];
  /** What an offer must beat. */
  floor = -Infinity;

  constructor(private readonly size: number) {}

  offer(word: number, gain: number): void {
    if (!(gain > this.floor)) return;
    const { words, gains } = this;
    if (words.length < this.size) {
      words.push(word);
      gains.push(gain);
    }
    let at = words.length - 1;
    for (; at > 0 && gains[at - 1] < gain; at--) {
      words[at] = words[at - 1];
      gains[at] = gains[at - 1];
    }
    words[at] = word;
    gains[at] = gain;
    if (words.length === this.size) this.floor = gains[this.size - 1];
  }
}
