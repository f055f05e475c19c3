import { html, raw } from 'hono/html';

export type Markup = ReturnType<typeof html>;

const commonStyle = `
  :root { color-scheme: light dark; --line: light-dark(#e0e0da, #313642); --accent: light-dark(#2b44a8, #9db0ff);
    --surface: light-dark(#fff, #1c1f26); --soft: light-dark(#e8ecfb, #252e52); --muted: light-dark(#5a5f6d, #a4aab8) }
  * { box-sizing: border-box }
  body { margin: 0 auto; padding: 1.5rem 1rem 3rem; font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
    background: light-dark(#f6f6f3, #14161b); color: light-dark(#1b1e27, #e9ebf0) }
  nav { display: flex; justify-content: space-between; gap: 1rem; margin-bottom: 1.5rem }
  h1 { margin: 0; font-size: 1.5rem }
  h1 + p { margin: 0.25rem 0 1.25rem; color: var(--muted) }
  a { color: var(--accent) }
  small { display: block; color: var(--muted); font-size: 0.875rem }
  button, input, select { min-width: 0; min-height: 2.75rem; padding: 0.5rem 0.9rem; font: inherit; color: inherit;
    background: var(--surface); border: 1px solid light-dark(#888b93, #737a8a); border-radius: 0.5rem }
  button, summary { cursor: pointer }
  button:hover, summary:hover { background: var(--soft) }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
  .row { display: grid; grid-template-columns: 1fr auto; gap: 0.25rem 0.5rem; margin: 1.25rem 0 }
  .row label { grid-column: 1 / -1; font-size: 0.875rem }
`;

interface Page {
  title: string;
  style: string;
  /** A link to another local page, such as the inbox. */
  link: Markup;
  content: Markup;
}

/** The frame of the local cloud's own pages, which run no script and fetch nothing. */
export function localPage({ title, style, link, content }: Page): Markup {
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
      <title>${title}</title>
      <style>${raw(commonStyle + style)}</style>
      <nav><strong>Paraf on this computer</strong> ${link}</nav>
      <main>
        <h1>${title}</h1>
        ${content}
      </main>
    </html>`;
}
