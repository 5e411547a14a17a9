/** Challenges that the starter corpus lacks, each with a next line. */
export const CHALLENGES = [
  ['I left my only jacket on the train', 'and had to walk the whole way in the rain'],
  ['My uncle keeps his savings in a shoe', 'he says that banks have never had a clue'],
  ['The kettle starts to whistle in the night', 'I stumble down the hall to find the light'],
  ['We painted every window on the street', 'then sat out on the curb to rest our feet'],
  ['You bragged about a car you never drove', 'you burn the water when you use the stove'],
  ['A pigeon stole the sandwich from my hand', 'that is not how I had my lunchtime planned'],
];

export const CHALLENGES_TSV = CHALLENGES.map((pair) => `${pair.join('\t')}\n`).join('');
