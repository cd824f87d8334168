import { describe, expect, test } from 'vitest';
import { describeHttpEntry } from '#shared/http/describe';
import { pairExchanges } from '#shared/http/pair';
import { readHttpMessage } from '#shared/http/read';
import { readHttpHead } from '#shared/http/read-head';
import {
  azureRequest,
  azureResponse,
  oldSdkRequest,
  oldSdkResponse,
  SHAPES,
  sdkRequest,
  sdkResponse,
  tagged,
  wireRequest,
  wireResponse,
} from '../support/http-logs';
import { openText, recorded } from '../support/logs';

async function read(text: string) {
  const { log } = await openText(text);
  const dumps = log.markers(['http']).map(({ entry }) => entry);
  const exchanges = pairExchanges(log, dumps);
  return { log, dumps, exchanges, message: (entry: number | null) => readHttpMessage(log, entry!)! };
}

describe.each(Object.entries(SHAPES))('wire dumps as %s', (_, shape) => {
  test('the old SDK transport', async () => {
    const { exchanges, message } = await read(
      shape('google', 0, oldSdkRequest(wireRequest('POST', '/v1/things?alt=json', '{\n "name": "a"\n}'))) +
        shape('google', 80, oldSdkResponse(wireResponse('200 OK', '{\n "id": 7\n}'))),
    );
    expect(exchanges).toMatchObject([
      {
        method: 'POST',
        url: 'api.example.test/v1/things?alt=json',
        status: 200,
        duration: 80,
        size: 12,
        isPairGuessed: false,
      },
    ]);
    expect(message(exchanges[0]!.request)).toMatchObject({
      headers: [
        ['Host', 'api.example.test'],
        ['Cookie', 'sid=7'],
      ],
      body: '{\n "name": "a"\n}',
    });
    expect(message(exchanges[0]!.response).body).toBe('{\n "id": 7\n}');
  });

  test('azurerm pairs by URL, and a dump ends where other output begins', async () => {
    const { exchanges, message } = await read(
      shape('azurerm', 0, azureRequest(wireRequest('GET', '/a?v=1'))) +
        shape('azurerm', 1, azureRequest(wireRequest('GET', '/b?v=1'))) +
        shape('azurerm', 2, azureRequest(wireRequest('GET', '/c?v=1'))) +
        shape('azurerm', 20, azureResponse('/b?v=1', wireResponse('404 Not Found', '{"error":{"code":"NotFound"}}'))) +
        shape('azurerm', 21, 'Waiting for state') +
        shape('azurerm', 30, azureResponse('/a?v=1', wireResponse('204 No Content', ''))) +
        shape('azurerm', 40, 'AzureRM Response Error: connection reset for https://api.example.test/c?v=1'),
    );
    expect(exchanges).toMatchObject([
      { url: 'api.example.test/a?v=1', status: 204, duration: 30, isPairGuessed: false },
      { url: 'api.example.test/b?v=1', status: 404, errorCode: 'NotFound', isPairGuessed: false },
      { url: 'api.example.test/c?v=1', status: null, duration: 38 },
    ]);
    expect(message(exchanges[0]!.response).headers.at(-1)).toEqual(['Strict-Transport-Security', 'max-age=3600']);
    expect(message(exchanges[1]!.response).body).toBe('{"error":{"code":"NotFound"}}');
  });

  test('chunk sizes are left out of a body', async () => {
    const wire = wireResponse('200 OK', '5\r\n{"a":\r\n3\r\n12}\r\n0\r\n\r\n', 'Transfer-Encoding: chunked');
    const { exchanges, message } = await read(shape('google', 0, oldSdkResponse(wire)));
    expect(exchanges).toMatchObject([{ request: null, status: 200, duration: null }]);
    expect(message(exchanges[0]!.response).body).toBe('{"a":12}');
  });

  test('the second AWS SDK names its operation in the request', async () => {
    const { exchanges } = await read(
      shape('aws', 0, `[aws-sdk-go-v2] Request\n${wireRequest('POST', '/', 'Action=GetRole&Version=1')}`) +
        shape('aws', 9, `[aws-sdk-go-v2] Response\n${wireResponse('200 OK', '<a/>')}`),
    );
    expect(exchanges).toMatchObject([{ operation: 'GetRole', status: 200, size: 4 }]);
  });
});

const perLine = SHAPES['a record per line'];

test('overlapping dumps with no id are paired as a guess, until none waits', async () => {
  const request = (ms: number, name: string) => perLine('google', ms, oldSdkRequest(wireRequest('GET', `/v1/${name}`)));
  const response = (ms: number, name: string) =>
    perLine('google', ms, oldSdkResponse(wireResponse('200 OK', `{"name":"${name}"}`)));
  const { exchanges } = await read(
    request(0, 'a') + request(1, 'b') + response(5, 'b') + response(9, 'a') + request(10, 'c') + response(12, 'c'),
  );
  expect(exchanges.map(({ duration, isPairGuessed }) => [duration, isPairGuessed])).toEqual([
    [9, true],
    [4, true],
    [2, false],
  ]);
});

test('a line that the relay cut at 64 KiB is joined, and a panic is no part of a body', async () => {
  const body = `{"a":"${'x'.repeat(70_000)}"}`;
  const dump = azureResponse(
    '/a',
    wireResponse('200 OK', `${body.slice(0, 65_536)}\n${body.slice(65_536)}\npanic: no`),
  );
  const { exchanges, message } = await read(perLine('azurerm', 0, dump));
  expect(message(exchanges[0]!.response).body).toBe(body);
});

test('a body that begins like a log record is still a body', async () => {
  const body = '{"@odata.context":"x","value":[]}';
  const { exchanges, message } = await read(perLine('azurerm', 0, azureResponse('/a', wireResponse('200 OK', body))));
  expect(message(exchanges[0]!.response).body).toBe(body);
});

test('skimming a long dump finds the same entries, and claims no size', async () => {
  const long = perLine('google', 0, oldSdkResponse(wireResponse('200 OK', JSON.stringify(Array(50).fill(1), null, 1))));
  const { log, dumps } = await read(long + perLine('google', 1, 'Finished reading') + long);
  const skimmed = readHttpHead(log, dumps[0]!, dumps[1])!;
  expect(skimmed.head).toMatchObject({ status: 200, size: null });
  expect(skimmed.message!.entries).toEqual(readHttpMessage(log, dumps[0]!)!.entries);
});

test('a provider that runs inside a test logs its dumps with no logger', async () => {
  const dump = (text: string) => `2026/03/04 10:00:00 [DEBUG] ${text}\n`;
  const { exchanges } = await read(
    dump(oldSdkRequest(wireRequest('GET', '/a'))) + dump(oldSdkResponse(wireResponse('200 OK', '{}'))),
  );
  expect(exchanges).toMatchObject([{ url: 'api.example.test/a', status: 200, size: 2 }]);
});

test('the new SDK transport pairs by transaction, and counts a repeat after 429 as a retry', async () => {
  const { exchanges, message } = await read(
    sdkRequest(0, 1, 'x', '/a') +
      sdkRequest(1, 1, 'y', '/b') +
      sdkResponse(5, 1, 'y', 429, '') +
      sdkResponse(7, 1, 'x', 200, '{"id":"a"}') +
      sdkRequest(50, 1, 'z', '/b') +
      sdkResponse(55, 1, 'z', 200, '{}'),
  );
  expect(exchanges).toMatchObject([
    { url: 'api.example.test/a', status: 200, duration: 7, attempt: 1, isPairGuessed: false },
    { url: 'api.example.test/b', status: 429, isThrottled: true, attempt: 1 },
    { url: 'api.example.test/b', status: 200, isThrottled: false, attempt: 2 },
  ]);
  expect(message(exchanges[0]!.response)).toMatchObject({
    headers: [['Content-Type', 'application/json']],
    body: '{"id":"a"}',
  });
});

const aws = (ms: number, message: string, fields: string) => tagged('aws', ms, 1, 'DEBUG', message, fields);

test('an attempt that got no response is not given the next one’s', async () => {
  const { exchanges } = await read(
    aws(0, 'HTTP Request Sent', 'rpc.method=STS/GetCallerIdentity') +
      aws(900, 'HTTP Request Sent', 'rpc.method=STS/GetCallerIdentity http.resend_count=2') +
      aws(950, 'HTTP Response Received', 'rpc.method=STS/GetCallerIdentity http.status_code=200 http.duration=50'),
  );
  expect(exchanges).toMatchObject([
    { service: 'STS', operation: 'GetCallerIdentity', response: null },
    { attempt: 2, status: 200, isPairGuessed: false },
  ]);
});

test('a body that quotes a field does not pass for it', async () => {
  const fields = 'http.response.body="saw http.status_code=500 then=more" http.status_code=200 aws.operation=Get';
  expect((await read(aws(0, 'HTTP Response Received', fields))).exchanges).toMatchObject([
    { status: 200, operation: 'Get' },
  ]);
});

describe('recorded logs', () => {
  test.each([
    ['cloudsearch-trace', 70],
    ['throttled', 85],
    ['read-json', 67],
    ['tf13-aws3-trace', 51],
    ['tf012-merged-debug', 46],
  ])('%s has %i exchanges, whose heads agree with their whole messages', async (name, count) => {
    const { log, dumps, exchanges } = await read(recorded(name));
    expect(exchanges.filter(({ request, operation }) => request !== null && operation !== null)).toHaveLength(count);
    expect(exchanges).toHaveLength(count);
    for (const entry of dumps)
      expect(readHttpMessage(log, entry) ?? {}).toMatchObject(readHttpHead(log, entry)?.head ?? {});
  });

  test('throttling and retries are counted', async () => {
    const { exchanges } = await read(recorded('throttled'));
    expect(exchanges.filter(({ isThrottled, errorCode }) => isThrottled && errorCode === 'Throttling')).toHaveLength(8);
    expect(exchanges.filter(({ attempt }) => attempt > 1)).toHaveLength(8);
  });

  // Terraform 0.12 itself dropped the start of one long line.
  test.each([
    ['tf13-aws3-trace', []],
    ['tf012-merged-debug', ['']],
  ])('%s: a response gets the body that was logged after it', async (name, lost) => {
    const { exchanges, message } = await read(recorded(name));
    const replies = exchanges.filter(({ response }) => response !== null).map(({ response }) => message(response));
    expect(replies.length).toBeGreaterThan(30);
    const misfits = replies.filter(({ size, body }) => ![0, 1].includes(size! - Buffer.byteLength(body)));
    expect(misfits.map(({ body }) => body)).toEqual(lost);
  });

  test('a log row sums up its dump', async () => {
    const { log, exchanges } = await read(recorded('cloudsearch-trace'));
    const { request, response } = exchanges.find(({ operation }) => operation === 'DescribeIndexFields')!;
    expect(describeHttpEntry(log.entry(request!))).toMatchObject({
      direction: 'request',
      name: 'POST DescribeIndexFields',
    });
    expect(describeHttpEntry(log.entry(response!))).toMatchObject({
      status: 200,
      name: 'DescribeIndexFields',
      duration: 340,
      size: 1252,
    });
    expect(describeHttpEntry(log.entry(0))).toBeNull();
  });
});
