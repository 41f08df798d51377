import { createServer } from 'node:http';
import { createHandler } from './handler.js';

const server = createServer(createHandler());
server.listen(Number(process.env.PORT ?? 0), '127.0.0.1', () => {
  console.log(`The server dealer is at http://127.0.0.1:${server.address().port}/`);
});
