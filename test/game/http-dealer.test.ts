import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect } from '@open-wc/testing';
import { HedgeError, httpDealer, localDealer } from '../../src/entry-points/game.js';
import { expectError, expectRefusal } from '../poker/support.js';
import { leaving, rejectionOf } from './support.js';

describe('httpDealer', () => {
  let url, idle, requests, answer;
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    requests.push({ method, url, headers, body: await text(request) });
    answer(response);
  });
  const answerWith = (status, body) => {
    answer = (response) =>
      response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body));
  };

  before(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    url = `http://127.0.0.1:${server.address().port}/table?seat=1`;
    idle = await localDealer().load();
  });
  beforeEach(() => {
    requests = [];
    answerWith(200, idle);
  });
  after(() => server.close().closeAllConnections());

  it('DE-8 loads with a GET of the URL, and advances with a POST of JSON to it', async () => {
    const dealer = httpDealer(new URL(url), { headers: { Authorization: 'Bearer a' } });
    expect(await dealer.load()).to.eql(idle);
    expect(await dealer.advance(leaving(idle))).to.eql(idle);
    const [get, post] = requests;
    expect(get).to.include({ method: 'GET', url: '/table?seat=1', body: '' });
    expect(get.headers).to.include({ authorization: 'Bearer a' }).and.not.have.keys('content-type');
    expect(post).to.include({ method: 'POST', url: '/table?seat=1' });
    expect(post.headers).to.include({
      authorization: 'Bearer a',
      'content-type': 'application/json',
    });
    expect(JSON.parse(post.body)).to.eql(leaving(idle));
  });

  it('DE-8 asks a headers function before each request, and waits for it', async () => {
    let asked = 0;
    const dealer = httpDealer(url, { headers: async () => new Headers({ Token: `t${++asked}` }) });
    await dealer.load();
    await dealer.advance(leaving(idle));
    expect(requests.map(({ headers }) => headers.token)).to.eql(['t1', 't2']);
  });

  it('DE-8 only a 409 with the code and a message is a refusal', async () => {
    const refusal = { code: 'refused', message: 'Not today.' };
    const advance = () => rejectionOf(httpDealer(url).advance(leaving(idle)));
    answerWith(409, refusal);
    expect(await advance())
      .to.be.instanceOf(HedgeError)
      .and.include(refusal);
    for (const [status, body, mention] of [
      [400, refusal, '400: Not today.'],
      [500, refusal, '500'],
      [409, { code: 'conflict', message: 'Locked.' }, 'Locked.'],
      [409, { code: 'refused' }, '409'],
      [409, 'null', '409'],
      [409, '<h1>Conflict</h1>', '409'],
      [200, '<!doctype html>', 'not with JSON'],
    ] as const) {
      answerWith(status, body);
      expectError(await advance(), 'dealer-failed', mention);
    }
    answer = (response) => response.destroy();
    expectError(await advance(), 'dealer-failed', 'Cannot reach');
    const headers = () => Promise.reject(new HedgeError('refused', 'Signed out.'));
    expectError(
      await rejectionOf(httpDealer(url, { headers }).load()),
      'dealer-failed',
      'Signed out.',
    );
  });

  describe('behind a redirect', () => {
    const redirectWith = (status, finalStatus, body) => {
      answer = (response) =>
        requests.at(-1).url.startsWith('/moved')
          ? response.writeHead(finalStatus).end(JSON.stringify(body))
          : response.writeHead(status, { Location: '/moved?token=private' }).end();
    };

    it('DE-8 names the redirect when it has turned the POST into a GET, or fails', async () => {
      for (const redirect of [
        [301, 200, idle],
        [302, 200, idle],
        [301, 404, {}],
        [307, 401, { message: 'No token.' }],
      ] as const) {
        redirectWith(...redirect);
        const error = await rejectionOf(httpDealer(url).advance(leaving(idle)));
        expectError(error, 'dealer-failed', `redirects to ${new URL('/moved', url)}:`);
        expect(error.message).not.to.include('private');
      }
    });

    it('DE-8 still plays through a redirect that keeps the POST', async () => {
      const hole = await localDealer().advance(leaving(idle));
      redirectWith(308, 200, hole);
      expect(await httpDealer(url).advance(leaving(idle))).to.eql(hole);
      expect(requests.map(({ method }) => method)).to.eql(['POST', 'POST']);
    });
  });

  it('DE-8 stops waiting when its signal aborts', async () => {
    const control = new AbortController();
    answer = () => control.abort('enough');
    expect(await rejectionOf(httpDealer(url).load({ signal: control.signal }))).to.equal('enough');
  });

  it('DE-8 refuses a URL or headers that it cannot use', () => {
    for (const odd of [null, ' ', 7, {}])
      expectRefusal(() => httpDealer(odd as any), 'bad-value', 'URL');
    expectRefusal(() => httpDealer(url, { headers: 'Bearer a' as any }), 'bad-value', 'headers');
  });
});
