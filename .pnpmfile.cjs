/** Leaves out of a tarball's manifest what means something only in this repository: its source files are not packed. */
function beforePacking({ devDependencies, scripts, ...manifest }) {
  return JSON.parse(JSON.stringify(manifest, (key, value) => (key === "@blocker/source" ? undefined : value)));
}

module.exports = { hooks: { beforePacking } };
