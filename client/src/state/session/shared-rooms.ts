import { DEVICE_MARK, isOnDevice } from '../browser/routes.ts';
import type { Services } from '../services.ts';

type Device = Pick<Services, 'storage' | 'identity'>;

const KEPT = 200;

/** Another player who comes to this browser has no seat in these rooms. */
const keyOf = ({ identity }: Device): string => `shared-rooms.${identity.key}`;
const listOf = (device: Device): string[] => device.storage.load(keyOf(device))?.split(' ') ?? [];

/** Whether both seats of a room are played on this device. However it is reached, it then opens on a curtain. */
export const isSharedRoom = (device: Device, code: string): boolean =>
  code.startsWith(DEVICE_MARK.two) || listOf(device).includes(code);

/** Only a room on the server needs this: one that an earlier release began there, or its rematch. */
export function setSharedRoom(device: Device, code: string, shared: boolean): void {
  if (isOnDevice(code)) return;
  const others = listOf(device).filter((each) => each !== code);
  device.storage.save(keyOf(device), (shared ? [code, ...others] : others).slice(0, KEPT).join(' '));
}
