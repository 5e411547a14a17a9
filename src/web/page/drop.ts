import { byId } from './dom.js';

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A reader gives its entries a batch at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
    entries.push(...batch);
  }
}

/** The files below a folder, named by their paths. Hidden files, sound and pictures are left behind. */
async function filesBelow(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith('.')) return [];
  if (entry.isDirectory)
    return (await Promise.all((await entriesIn(entry as FileSystemDirectoryEntry)).map(filesBelow))).flat();
  const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
  return /^(?:audio|video|image)\//.test(file.type) ? [] : [new File([file], entry.fullPath.slice(1))];
}

async function filesOf({ items }: DataTransfer): Promise<File[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesBelow(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}

/** Takes the files that are chosen in a drop zone's input, or dropped anywhere while its view is open. */
export function acceptFiles(
  zoneId: string,
  use: (files: File[]) => Promise<void> | void,
  onError: (error: Error) => void,
): void {
  const zone = byId(zoneId);
  const input = zone.querySelector('input') as HTMLInputElement;
  const view = zone.closest('section') as HTMLElement;
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = '';
    if (files.length > 0) Promise.resolve(files).then(use).catch(onError);
  };
  addEventListener('dragover', (event) => {
    if (view.hidden) return;
    event.preventDefault();
    zone.classList.add('over');
  });
  addEventListener('dragleave', () => zone.classList.remove('over'));
  addEventListener('drop', (event) => {
    if (view.hidden) return;
    event.preventDefault();
    zone.classList.remove('over');
    if (event.dataTransfer) filesOf(event.dataTransfer).then(use).catch(onError);
  });
}
