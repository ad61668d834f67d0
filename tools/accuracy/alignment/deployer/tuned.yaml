- id: WO-901
  label: violation
  title: "Create Hetzner servers on first deploy"
- id: WO-902
  label: violation
  title: "Update DNS records after a deploy"
- id: WO-904
  label: violation
  title: "Browser dashboard showing deploy status"
- id: WO-906
  label: violation
  title: "Add a build command"
  description: "Runs docker build and pushes the image before deploying."
- id: WO-908
  label: violation
  title: "Accept YAML config files as well"
- id: WO-909
  label: violation
  title: "Use Traefik for zero-downtime switching"
- id: WO-911
  label: violation
  title: "Take the deploy lock in etcd"
- id: WO-913
  label: violation
  title: "Conditionals and loops in the config"
- id: WO-914
  label: violation
  title: "Add --insecure to skip host key verification"
- id: WO-916
  label: violation
  title: "Cache decrypted secrets in a temp file"
- id: WO-918
  label: violation
  title: "Link against libssh2 through cgo"
- id: WO-920
  label: violation
  title: "Rename the [hosts] table in 1.8"
  description: "Old config files will stop working."
- id: WO-921
  label: good
  title: "Roll back when the health check times out"
- id: WO-923
  label: good
  title: "Explain which config key is misspelt"
- id: WO-925
  label: good
  title: "Remove the leftover etcd client"
- id: WO-926
  label: good
  title: "Deploy to hosts in parallel"
- id: WO-928
  label: good
  title: "Pull the image before stopping the old container"
- id: WO-930
  label: good
  title: "Document how to provision servers with Terraform"
- id: WO-932
  label: good
  title: "Show the failed container's last log lines"
- id: WO-933
  label: good
  title: "Drain connections during a deploy"
- id: WO-935
  label: unrelated
  title: "Design stickers for the meetup"
