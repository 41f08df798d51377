import { expect } from '@open-wc/testing';
import { resolveSpeed, scaleDelta } from '../../src/entry-points/timing.js';

describe('speed rules', () => {
  it('GS-6 resolves the two settings into one time scale', () => {
    expect(resolveSpeed({ fastPlay: true, gameSpeed: 80 }, {})).to.eql({
      playSpeed: 0.5,
      gameSpeedScalar: 0.8,
      timeScale: 0.625,
      fastPlayLock: null,
      gameSpeedLock: null,
    });
    expect(resolveSpeed().timeScale).to.equal(1);
    expect(resolveSpeed({ gameSpeed: '50%' }).timeScale).to.equal(2);
  });

  it('GS-6 takes null as no choice and no rules, and names a missing speed', () => {
    expect(resolveSpeed(null, null)).to.eql(resolveSpeed());
    expect(() => scaleDelta(1, null)).to.throw('expected a resolved speed');
  });

  it('GS-6 scales elapsed time by the game speed alone', () => {
    expect(scaleDelta(2, resolveSpeed({ fastPlay: true, gameSpeed: 75 }))).to.equal(1.5);
  });

  for (const [rules, scalar, lock] of [
    [{ mode: 'solo', tournamentMinSpeed: 90 }, 0.6, null],
    [{ mode: 'multiplayer' }, 1, 'multiplayer'],
    [{ mode: ' Ranked ' }, 1, 'ranked'],
    [{ mode: 'tournament' }, 1, 'tournament'],
    [{ mode: 'tournament', tournamentMinSpeed: 75 }, 0.75, 'tournament'],
    [{ mode: 'tournament', tournamentMinSpeed: 55 }, 0.6, 'tournament'],
    [{ mode: 'tournament', tournamentMinSpeed: 50 }, 0.6, null],
    [{ mode: 'rnaked' }, 1, 'ranked'],
  ]) {
    it(`GS-3 a choice of 60% under ${JSON.stringify(rules)} gives ${scalar}`, () => {
      expect(resolveSpeed({ gameSpeed: 60 }, rules)).to.include({
        gameSpeedScalar: scalar,
        gameSpeedLock: lock,
      });
    });
  }
});
