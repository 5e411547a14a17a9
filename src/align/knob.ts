export const K = (name: string, value: number): number => Number(process.env[name] ?? value);
