declare module "fs-native-extensions" {
  /** Takes the kernel's exclusive lock on a range of an open file. False when another holds it. */
  export function tryLock(descriptor: number, offset: number, length: number): boolean;
}
