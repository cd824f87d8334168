import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { correct } from '#shared/search/corrections';
import { fixturePath } from './support/logs';

const calls = () => [{ rpc: 'ReadResource', resourceType: 'aws_iam_role', provider: null, address: 'a.known' }];

test.each([
  ['levl:error', 'level:error'],
  ['rcp:ReadResource', 'rpc:ReadResource'],
  ['"a levl:b"  -Level:warn statuss:404', '"a levl:b"  -level:warn status:404'],
  ['address:a.b["c d"] tf_req_di:"x y"', 'addr:a.b["c d"] tf_req_id:"x y"'],
  ['rcp:ReadResouce type:aws_iam_rule', 'rpc:ReadResource type:aws_iam_role'],
  ['rpc:readresource type:aws_iam_rol* provider:aws', null],
  ['addr:a.b["c d"] level:error', 'a.b["c d"] level:error'],
  ['addr:a.known addr:b.*', null],
  ['rpc:Read', 'rpc:ReadResource'],
  ['arn:aws:iam https://example.com /levl:x/ levl', null],
])('%s is corrected to %s', (query, meant) => expect(correct(query, calls)).toBe(meant));

test('the command suggests on standard error, and only when it found nothing', () => {
  const command = [join(import.meta.dirname, '../../dist/cli.cjs'), 'search', fixturePath('recorded/read-info.log.gz')];
  const search = (query: string) => spawnSync(process.execPath, [...command, query], { encoding: 'utf8' });
  expect(search('levl:error')).toMatchObject({
    stdout: '',
    stderr: 'faultline: No entry matches. Did you mean: level:error\n',
  });
  expect(search('level:error -levl:warn').stderr).toBe('');
});
