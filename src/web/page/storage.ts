// The page works on where storage is full or switched off. It then only forgets on a reload.
type Store = 'localStorage' | 'sessionStorage';

export function recall<Value>(store: Store, key: string): Value | undefined {
  try {
    return JSON.parse(window[store].getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

/** Tells whether the value was kept. */
export function keep(store: Store, key: string, value: unknown): boolean {
  try {
    window[store].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
