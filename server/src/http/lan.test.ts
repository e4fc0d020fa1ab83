import { expect, test } from 'vitest';
import { lanAddress } from './lan.ts';

const card = (address: string, mac = '3c:22:fb:01:02:03') => [
  { address, mac, family: 'IPv4' as const, internal: address === '127.0.0.1' },
];
const TUNNEL = '00:00:00:00:00:00';

test.each([
  [
    'Docker',
    { docker0: card('172.17.0.1'), 'br-1f2e': card('192.168.49.1'), wlp2s0: card('10.0.0.7') },
    '10.0.0.7',
  ],
  [
    'a VPN',
    { corp: card('192.168.200.4', TUNNEL), utun3: card('10.8.0.2'), en0: card('172.20.10.2') },
    '172.20.10.2',
  ],
  ['WSL', { 'vEthernet (WSL)': card('192.168.80.1'), 'Wi-Fi': card('192.168.1.20') }, '192.168.1.20'],
  [
    'VirtualBox',
    { 'Ethernet 2': card('192.168.56.1', '0a:00:27:00:00:0c'), Ethernet: card('10.1.1.5') },
    '10.1.1.5',
  ],
  ['a cable with no network', { eth0: card('169.254.3.4'), wlan0: card('192.168.0.9') }, '192.168.0.9'],
  ['nothing but a VPN', { lo: card('127.0.0.1'), tailscale0: card('100.64.0.1') }, '100.64.0.1'],
  ['no network', { lo: card('127.0.0.1') }, null],
])('on a machine with %s, the LAN address is the one that a phone can open', (_, interfaces, address) => {
  expect(lanAddress('::', interfaces)).toBe(address);
});

test('a server that listens on one address has that one, or none if it is loopback', () => {
  const interfaces = { eth0: card('192.168.1.2') };
  expect(['10.0.0.3', 'fd00::3', '127.0.0.1', '::1'].map((host) => lanAddress(host, interfaces))).toEqual([
    '10.0.0.3',
    '[fd00::3]',
    null,
    null,
  ]);
});
