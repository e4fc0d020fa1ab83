import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import { isLoopback } from '../guards/address.ts';

type Interfaces = Record<
  string,
  Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>[] | undefined
>;

const VIRTUAL_NAME =
  /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lx[cd]|cni|flannel|cali|podman|tun|tap|utun|wg|zt|ppp|ipsec|awdl|llw)|tailscale|vpn|wireguard|nordlynx|zerotier|hamachi|virtual|vmware|hyper-v|wsl/i;
/** Tunnels have no hardware address, and the others are those of VirtualBox's, VMware's and Docker's host adapters. */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|0a:00:27|00:50:56:c0|02:42)/i;
/** Home networks first. */
const RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!169\.254\.)/, /^/];

/** The address that another device on this network most likely reaches this machine at, if there is one. */
export function lanAddress(listeningOn: string, interfaces: Interfaces = networkInterfaces()): string | null {
  if (isLoopback(listeningOn)) return null;
  if (listeningOn !== '::' && listeningOn !== '0.0.0.0')
    return listeningOn.includes(':') ? `[${listeningOn}]` : listeningOn;
  const candidates = Object.entries(interfaces).flatMap(([name, entries = []]) =>
    entries
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address, mac }) => {
        const isVirtual = VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac);
        return {
          address,
          rank: RANGES.findIndex((range) => range.test(address)) + (isVirtual ? RANGES.length : 0),
        };
      }),
  );
  return candidates.sort((a, b) => a.rank - b.rank)[0]?.address ?? null;
}
