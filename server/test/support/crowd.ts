import { Bot, botDuel } from './bot.ts';
import type { Site } from './client.ts';

/** Tables that play one game after another, every other table against the computer, until they are told to finish. */
export class Crowd {
  readonly bots: Bot[] = [];
  private isFinishing = false;
  private readonly tables: Promise<void>[];

  constructor(tables: number, hostSite: Site, guestSite = hostSite) {
    this.tables = Array.from({ length: tables }, async (_, table) => {
      while (!this.isFinishing) {
        const bots =
          table % 2 === 0
            ? await botDuel(hostSite, guestSite)
            : [await new Bot(hostSite).create({ mode: 'computer', preset: 'classic' })];
        this.bots.push(...bots);
        await Promise.all(bots.map((bot) => bot.play()));
        for (const bot of bots) bot.client.socket.disconnect();
      }
    });
  }

  /** How many events the bots have in all. */
  get progress(): number {
    return this.bots.reduce((sum, bot) => sum + bot.game.events.length, 0);
  }

  async finish(): Promise<Bot[]> {
    this.isFinishing = true;
    await Promise.all(this.tables);
    return this.bots;
  }
}
