import type { Changes } from './changes.ts';
import type { Database } from './database.ts';
import { EMPTY_ROSTER, type Roster, RosterSchema } from './roster.ts';

export const ROSTER_KEY = 'roster';

type Edit = (roster: Roster) => Roster;

export class RosterStore {
  /** The edits that storage has not taken. They hold for as long as this page lives. */
  private unsaved: Edit[] = [];

  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
  ) {}

  async read(): Promise<Roster> {
    const stored = await this.database.read('player', ROSTER_KEY, RosterSchema).catch(() => null);
    return this.unsaved.reduce((roster, edit) => edit(roster), stored ?? EMPTY_ROSTER);
  }

  /** It rejects if storage fails, and has then changed nothing. */
  async change(edit: Edit): Promise<void> {
    let saved: Edit[] = [];
    const editAll = (stored: Roster | null): Roster => {
      saved = [...this.unsaved];
      return [...saved, edit].reduce((roster, each) => each(roster), stored ?? EMPTY_ROSTER);
    };
    await this.database.update('player', ROSTER_KEY, RosterSchema, editAll, 'strict');
    this.unsaved = this.unsaved.filter((each) => !saved.includes(each));
    this.changes.tell({ players: true });
  }

  /** For an edit that a win waits on: if storage fails, it is made in memory. */
  async changeAnyway(edit: Edit): Promise<void> {
    await this.change(edit).catch(async () => {
      this.unsaved.push(edit);
      // This runs the edit, whose caller may be waiting to hear what it found.
      await this.read();
      this.changes.tell({ players: true });
    });
  }

  /** Offers storage once more what it would not take. */
  async flush(): Promise<void> {
    if (this.unsaved.length > 0) await this.change((roster) => roster).catch(() => {});
  }
}
