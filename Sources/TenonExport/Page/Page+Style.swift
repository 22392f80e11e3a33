extension Page {
  /// Follows the system's light or dark appearance.
  static let style: String = #"""
    :root {
      color-scheme: light dark;
      --paper: #fff; --ground: #f6f7f9; --ink: #1b2027; --quiet: #586370; --rule: #d6dbe1; --edge: #97a1ae;
      --band: #fff; --needs: #1467d6; --needed: #bd4f96; --error: #d1242f; --warning: #a85400; --tint: 11%;
      --singleton: #3b78d8; --scoped: #2b9660; --transient: #7d8794; --instance: #c08d0a; --alias: #1d93a3;
      --decorator: #8a5cd6;
    }
    @media (prefers-color-scheme: dark) {
      :root {
        --paper: #171b21; --ground: #0e1116; --ink: #e8ecf1; --quiet: #a3adba; --rule: #343c47; --edge: #626d7b;
        --band: #14181e; --needs: #62a8ff; --needed: #f08bcb; --error: #ff7b72; --warning: #f0a848; --tint: 20%;
        --singleton: #5c9bf5; --scoped: #45bd82; --transient: #8f9aa8; --instance: #dcae3a; --alias: #3dbccb;
        --decorator: #ab86f0;
      }
    }
    * { box-sizing: border-box; }
    body {
      margin: 0; height: 100dvh; display: grid; grid-template: auto minmax(0, 1fr) / 310px minmax(0, 1fr);
      font: 13px/1.45 -apple-system, BlinkMacSystemFont, "Segoe UI", Inter, system-ui, sans-serif;
      color: var(--ink); background: var(--paper);
    }
    header {
      grid-column: 1 / -1; display: flex; flex-wrap: wrap; gap: 6px 14px; align-items: center; padding: 9px 14px;
      border-bottom: 1px solid var(--rule);
    }
    h1 { margin: 0; font-size: 15px; max-width: 40vw; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    #counts { flex: 1; color: var(--quiet); }
    button, input { font: inherit; color: inherit; }
    button { cursor: pointer; background: none; border: 0; }
    :focus-visible { outline: 2px solid var(--needs); outline-offset: -2px; }
    header [role=group] { display: flex; border: 1px solid var(--rule); border-radius: 7px; overflow: hidden; }
    header button { padding: 4px 11px; }
    header button + button { border-left: 1px solid var(--rule); }
    header button:hover:enabled, .row:hover { background: var(--ground); }
    header button:disabled { opacity: .45; cursor: default; }
    header button[aria-pressed=true] { background: color-mix(in srgb, var(--needs) 18%, transparent) !important; }

    aside { display: flex; flex-direction: column; min-height: 0; border-right: 1px solid var(--rule); }
    #search {
      margin: 12px 12px 4px; padding: 7px 10px; border: 1px solid var(--rule); border-radius: 7px;
      background: var(--ground);
    }
    #status { padding: 0 14px; color: var(--quiet); font-size: 12px; }
    #panel { overflow-y: auto; padding: 0 6px 14px; overflow-wrap: anywhere; white-space: pre-wrap; }
    #panel h2 { margin: 10px 8px 6px; font-size: 16px; line-height: 1.3; outline: 0; }
    #panel h3 { margin: 16px 8px 4px; font-size: 12px; color: var(--quiet); }
    #panel h3.needs { color: var(--needs); }
    #panel h3.needed { color: var(--needed); }
    #panel p { margin: 4px 8px; }
    #panel dl { margin: 0 8px; display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 3px 12px; }
    #panel dt, #panel small, .quiet { color: var(--quiet); }
    #panel dd { margin: 0; }
    .row {
      display: block; width: 100%; padding: 4px 8px 4px 24px; border-radius: 6px; text-align: left;
      position: relative; white-space: inherit;
    }
    .row small { display: block; font-size: 11px; }
    .row::before, .swatch::before {
      content: ""; width: 9px; height: 9px; border-radius: 3px; background: var(--kind); display: inline-block;
    }
    .row::before { position: absolute; left: 8px; top: 9px; }
    .note { margin: 8px; padding: 4px 0 4px 2px; border-left: 3px solid var(--kind); }

    .singleton { --kind: var(--singleton); } .scoped { --kind: var(--scoped); } .alias { --kind: var(--alias); }
    .transient, .external { --kind: var(--transient); } .instance, .seed { --kind: var(--instance); }
    .decorator { --kind: var(--decorator); } .missing, .error { --kind: var(--error); }
    .warning { --kind: var(--warning); }

    main { display: flex; flex-direction: column; min-height: 0; background: var(--ground); }
    #canvas { flex: 1; min-height: 0; width: 100%; cursor: grab; touch-action: none; user-select: none; outline: 0; }
    #legend {
      display: flex; flex-wrap: wrap; gap: 2px 16px; padding: 7px 14px; font-size: 12px; color: var(--quiet);
      background: var(--paper); border-top: 1px solid var(--rule);
    }
    #legend svg { width: 26px; height: 8px; margin-right: 6px; }
    .swatch::before { margin-right: 6px; }

    .even { --shade: var(--band); } .odd { --shade: var(--ground); }
    #scopes rect { fill: var(--shade); stroke: var(--rule); vector-effect: non-scaling-stroke; }
    #headings text {
      fill: var(--quiet); font-weight: 600; font-size: calc(13px * min(var(--magnify), var(--most)));
      stroke: var(--shade); stroke-width: 5; stroke-linejoin: round; paint-order: stroke;
    }
    .line { fill: none; stroke: var(--colour, var(--edge)); stroke-width: 1.2; }
    .head { fill: var(--colour, var(--edge)); }
    .line.deferred { stroke-dasharray: 6 4; }
    .line.afterInit { stroke-dasharray: 1.5 3.5; stroke-linecap: round; }
    .fault { --colour: var(--error); } .doubt { --colour: var(--warning); }
    #lit .needs { --colour: var(--needs); } #lit .needed { --colour: var(--needed); }
    #lit .line, #edges .fault .line { stroke-width: calc(1.8px * var(--magnify, 1)); }
    .crowded #edges > :not(.fault) { opacity: .3; }
    .far #edges .line { stroke-width: 3; }
    .dimmed #edges { opacity: .3; }
    .dimmed .node:not(.near, .cursor) { opacity: .28; }

    .node { cursor: pointer; }
    .node rect { fill: color-mix(in srgb, var(--kind) var(--tint), var(--paper)); stroke: var(--kind); }
    .node .name { fill: var(--ink); font-weight: 600; }
    .node .tags { fill: var(--quiet); font-size: 11px; }
    .node.unchecked rect, .node.missing rect, .node.external rect { stroke-dasharray: 5 3; }
    .node.error rect, .node.warning rect { stroke-width: 2; }
    .node.error .tags, .node.warning .tags { fill: var(--kind); }
    .node:hover rect { stroke-width: 2; }
    .node.selected rect { stroke-width: calc(3px * var(--magnify, 1)); }
    #canvas:focus-visible .cursor rect { stroke: var(--ink); stroke-width: 3; }
    #landmarks { cursor: pointer; font-weight: 600; }
    #landmarks rect { fill: var(--paper); stroke: var(--kind); }
    #landmarks text { fill: var(--ink); }
    .far .node text { display: none; }
    .far .node rect { fill: color-mix(in srgb, var(--kind) 45%, var(--paper)); }

    @media (max-width: 760px) {
      body { grid-template: auto minmax(0, 2fr) minmax(0, 3fr) / minmax(0, 1fr); }
      aside { border-right: 0; border-bottom: 1px solid var(--rule); }
    }
    """#
}
