import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { renderToString } from 'react-dom/server';
import { PAGES } from './pages.js';

const port = Number(process.env.PORT ?? 8001);
const client = new URL('../client/', import.meta.url);
const shell = readFileSync(new URL('index.html', client), 'utf8');
const scripts = readdirSync(new URL('assets', client)).map((name) => `/assets/${name}`);

createServer(({ url = '/' }, response) => {
  const Page = PAGES[url];
  if (Page) {
    const page = shell.replace('<div id="root">', (root) => root + renderToString(<Page />));
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);
  } else if (scripts.includes(url)) {
    const script = readFileSync(new URL(`.${url}`, client));
    response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(script);
  } else {
    response.writeHead(404).end();
  }
}).listen(port, '127.0.0.1', () => console.log(`http://127.0.0.1:${port}/`));
