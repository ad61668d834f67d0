/** Fields that rules name as a whole, and the members of each that work names instead, in the form of `FEATURES`. */
export const MEMBERS = `
  lighting, light: bulb, lamp, dimmer, philips hue, grow light; dim, brightness
  lock, door lock, access control: door lock, front door, deadbolt, keypad; unlock, door
  heating, hvac, climate control: boiler, thermostat, radiator, heat pump, air conditioning, heater
  irrigation, watering: sprinkler, drip line, solenoid valve; valve, water, pump
  commercial building, commercial premises: office block, facilities manager, shopping centre
  vehicle, road vehicle: car, bus, truck, lorry, van, motorbike
  aircraft: airplane, aeroplane, helicopter, drone
  livestock, farm animal: chicken, hen, poultry, cattle, cow, sheep, goat, pig; flock, herd, egg
  disease, illness, pest: infection, blight, fungus, parasite; symptom, sick, virus
  alcohol: beer, wine, cocktail
  pesticide, chemical, fertiliser: herbicide, fungicide, insecticide, nutrient dosing; spray, dose
  trigonometry: sine, cosine, sin, cos, tan, atan, radians
  matrix, linear algebra: determinant, eigenvalue, dot product; vector
  statistics, statistical model, statistical analysis: least squares, regression line, linear regression, anova, t test, confidence interval, trend line
  geographic map, mapping, gis, geospatial: choropleth, geojson, shapefile, map projection, world map; latitude, tile
  3d, 3d graphics: webgl, three.js, opengl, vulkan; mesh, shader, polygon
  first person: cockpit view, driver eye
  physics, physics engine: rigid body, ragdoll, box2d; collision, gravity
  social media: whatsapp, facebook messenger, twitter, instagram, mastodon, bluesky, linkedin, reddit
  office format, office document: docx, xlsx, pptx, odt
  raster, bitmap: png, jpeg, webp
  image processing, image optimization: thumbnail, imagemagick, resize image, avif
  nosql, document database: mongodb, dynamodb, cassandra, couchdb, firestore
  container, containerization: docker, dockerfile, podman, oci image
  virtual machine: hypervisor, kvm, qemu, vmware
  smart tv, tv: roku, apple tv, android tv, chromecast, tvos
  in car, automotive: carplay, android auto
  tracking pixel, open tracking, read receipt: 1x1, invisible image, web beacon, open rate
  fingerprinting: canvas hash, device fingerprint, browser fingerprint
  protected characteristic, protected attribute, sensitive attribute, demographic: gender, ethnicity, religion, sexual orientation, disability, nationality
  dark pattern, fake urgency: countdown, pre ticked, confirmshaming
  html: markup, raw html
  regular expression, regex: regexp
  reflection, metaprogramming: introspection, proc macro, dynamic proxy
  exception: throw, try catch
  recursion, recurse: recursive, call itself
  blocking call, synchronous io: readfilesync, execsync, busy wait, synchronously
  nightly, unstable feature: feature gate, nightly rust
  busy waiting, polling, poll: setinterval, every few seconds
  stored procedure, database trigger: plpgsql, pl/pgsql
  package management, package installation: apt install, homebrew, install package
  code editor, text editor: monaco, codemirror
  code generation, scaffolding: codegen, boilerplate, generate client, generate stub
  load testing, performance testing: k6, jmeter, stress test, virtual user
  security scanning, vulnerability scanning: cve, sast, trivy, snyk
  data labelling, annotation: bounding box, labelling tool
  model serving, inference: prediction endpoint, triton
  data cleaning, data transformation, etl: reshape, deduplicate row, normalise column
  tipping, gratuity: tip jar, add a tip, leave a tip
  gift card, voucher, store credit: gift certificate, gift voucher
  debt collection: collection agency, bailiff, late fee
  late fine, penalty: overdue charge, late fee, overdue fee
  visa, immigration: work permit, right to work
  emergency service, emergency dispatch, rescue: sos, 911, 999, ambulance, panic button
  wholesale, b2b: trade account, bulk pricing, reseller
  manufacturing, production planning: bill of materials, mrp, work centre
  property management, lettings: rent collection, tenancy agreement, landlord
  energy tariff, tariff switching: energy supplier, switch supplier, price comparison
`;
