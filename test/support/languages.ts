// Model-written samples.
export const SAMPLES = {
  en: `the night is long and the street is cold
i walk with my brother when the rain comes down
we have nothing to lose and everything to say
she was thinking of you through the morning light
they would never know what the city sounds like`,
  fr: `la nuit est longue et la rue est froide
je marche avec mon frère quand la pluie tombe
nous avons rien à perdre et beaucoup de choses à dire
elle pensait toujours à vous dans la lumière du matin
ils ne sauront jamais pourquoi les oiseaux chantent`,
};

export const MIXED_VERSE = [
  'my brother was walking through the night',
  'je pensais toujours à mon frère',
  'they know the morning comes avec beaucoup de pluie',
  'nothing like 1999 in the city',
  'she would say the light is cold',
];
