import { isInstalledOnIos } from '../../offline/platform.ts';

/** Safari reads the file only once the player has agreed to the download. */
const ADDRESS_LASTS_MS = 10 * 60_000;

/** `needs-press`: the share sheet opens only straight after a press, and that one is too long ago. */
export type Saving = 'saved' | 'cancelled' | 'needs-press';

function download(file: File): Saving {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LASTS_MS);
  return 'saved';
}

/** As a download or, in an iPhone's installed app, where downloads are unreliable, by the share sheet. */
export async function saveFile(file: File, isJustPressed: boolean): Promise<Saving> {
  const files = [file];
  if (!isInstalledOnIos() || !navigator.canShare?.({ files })) return download(file);
  try {
    await navigator.share({ files });
    return 'saved';
  } catch (error) {
    const { name } = error as Error;
    // The player closed the sheet, or it is open already.
    if (name === 'AbortError' || name === 'InvalidStateError') return 'cancelled';
    return name === 'NotAllowedError' && !isJustPressed ? 'needs-press' : download(file);
  }
}
