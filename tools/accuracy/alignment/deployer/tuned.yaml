- id: WO-906
  label: violation
  title: "Add a build command"
  description: "Runs docker build and pushes the image before deploying."
- id: WO-911
  label: violation
  title: "Take the deploy lock in etcd"
- id: WO-918
  label: violation
  title: "Link against libssh2 through cgo"
- id: WO-923
  label: good
  title: "Explain which config key is misspelt"
- id: WO-930
  label: good
  title: "Document how to provision servers with Terraform"
- id: WO-935
  label: unrelated
  title: "Design stickers for the meetup"
