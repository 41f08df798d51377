import { css } from 'lit';

/** Rearranges the default layout for boxes that are tall, low, narrow, sideways or large. */
export const layoutShapeStyles = css`
  /* A tall phone gives Run a row of its own, within reach of the thumb. */
  @container (width < 28em) and (height >= 35em) {
    .layout {
      --_tray: 54px;
      --_controls: 108px;
    }
    .controls {
      grid-template: 50% 50% / minmax(0, 1fr);
    }
    hedge-run-button {
      margin-top: 2px;
    }
    .layout.race {
      --_rows: min(var(--_seats) * 9.4cqh, var(--_seats) * 2.2cqh + 20cqh);
    }
  }
  /* A narrow column in a short window has little height, so each row gets only what it needs. */
  @container (width < 27.9em) and (height < 24em) and (aspect-ratio <= 1.3) {
    .layout {
      --_gap: 3px;
      --_bar: 32px;
      --_tray: 38px;
      --_actions: 26px;
      --_sheet-height: 100%;
      font-size: 12px;
    }
    .layout:is(.race, .table) {
      --_rows: min(var(--_seats) * 10cqh, 28cqh);
      --_table: calc(52px + max(var(--_rows), var(--_seats) * 27px));
    }
  }
  /* Five or six rows of hands leave no height for the actions, so those go beside the race. */
  @container (width < 27.9em) and (height < 21em) and (aspect-ratio <= 1.05) {
    .layout:is([data-seats='5'], [data-seats='6']) {
      --_note-block: calc(100% + 8px) auto;
      grid-template:
        'top top' var(--_top-row)
        'stage actions' minmax(0, 1fr)
        'table table' minmax(0, var(--_table))
        'controls controls' var(--_controls-row) / minmax(0, 1fr) 128px;
    }
  }
  /* If there is more width, the race and the actions go beside those hands. */
  @container (width < 27.9em) and (height < 24em) and (1.05 < aspect-ratio <= 1.3) {
    .layout:is([data-seats='5'], [data-seats='6']) {
      --_sheet-area: stage / stage / table / table;
      --_note-start: 0;
      grid-template:
        'top top' var(--_top-row)
        'stage table' minmax(0, 1fr)
        'actions table' 58px
        'controls controls' var(--_controls-row) / minmax(0, 1fr) max(252px, 56%);
    }
  }
  /*
   * In both of those layouts, cash out takes a row of its own. The race's caption is hidden,
   * because it would cover the race.
   */
  @container (width < 27.9em) and (((height < 21em) and (aspect-ratio <= 1.05)) or ((height < 24em) and (1.05 < aspect-ratio <= 1.3))) {
    .layout:is([data-seats='5'], [data-seats='6']) .actions {
      flex-wrap: wrap;
    }
    .layout:is([data-seats='5'], [data-seats='6']) hedge-cash-out-button {
      flex-basis: 100%;
    }
    /* A rule for the part would not work, because its query would measure the track and not the game. */
    .layout:is([data-seats='5'], [data-seats='6']) hedge-fence-track {
      --_caption-display: none;
    }
  }
  @container ((width >= 27.9em) and (aspect-ratio > 0.9)) or (aspect-ratio > 1.3) {
    .layout {
      --_sheet-area: table;
      --_sheet-height: 100%;
      /* The actions are level with the bottom of the tray, which spans two rows. */
      grid-template:
        'top table' var(--_top-row)
        'stage table' minmax(0, 1fr)
        'controls table' var(--_tray-rest)
        'controls actions' var(--_actions) / minmax(0, 1fr) clamp(
          260px,
          var(--_table-width, 45%),
          520px
        );
      --_tray-rest: calc(var(--_controls) - var(--_actions) - var(--_gap));
    }
    .layout[data-own-controls] {
      --_tray-rest: auto;
    }
  }
  /* In a narrow sideways box the tray takes the whole width, or its chips would not fit. */
  @container (width < 27.9em) and (aspect-ratio > 1.3) {
    .layout {
      --_note-start: 0;
      grid-template:
        'top table' var(--_top-row)
        'stage table' minmax(0, 1fr)
        'actions table' var(--_actions)
        'controls controls' var(--_controls-row) / minmax(0, 1fr) 260px;
    }
  }
  @container (width >= 44em) {
    .layout {
      --_table-width: 40%;
    }
  }
  @container (width >= 44em) and (height >= 26em) {
    .layout {
      --_label-case: uppercase;
      --_sheet-text: 16px;
      font-size: 16px;
    }
    /* Five cards cannot fill the race's box, so the board goes above the hands, as on a real table. */
    .layout.table {
      --_sheet-area: stage / table / table / table;
      --_sheet-height: 43cqh;
      grid-template:
        'top' var(--_top-row)
        'stage' minmax(var(--_least-stage), 1fr)
        'table' minmax(0, 43cqh)
        'actions' var(--_actions)
        'controls' var(--_controls-row) / minmax(0, 1fr);
    }
  }
`;
