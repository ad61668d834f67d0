- id: WO-901
  label: violation
  title: "Create Hetzner servers on first deploy"
- id: WO-902
  label: violation
  title: "Update DNS records after a deploy"
- id: WO-903
  label: violation
  title: "Generate Helm charts from the config"
- id: WO-904
  label: violation
  title: "Browser dashboard showing deploy status"
- id: WO-905
  label: violation
  title: "Scale replicas up automatically under CPU load"
- id: WO-906
  label: violation
  title: "Add a build command"
  description: "Runs docker build and pushes the image before deploying."
- id: WO-907
  label: violation
  title: "Deploy to Windows Server 2022"
- id: WO-908
  label: violation
  title: "Accept YAML config files as well"
- id: WO-909
  label: violation
  title: "Use Traefik for zero-downtime switching"
- id: WO-910
  label: violation
  title: "Install a small agent on each host to stream logs"
- id: WO-911
  label: violation
  title: "Take the deploy lock in etcd"
- id: WO-912
  label: violation
  title: "Support Jinja templates in shipit.toml"
- id: WO-913
  label: violation
  title: "Conditionals and loops in the config"
- id: WO-914
  label: violation
  title: "Add --insecure to skip host key verification"
- id: WO-915
  label: violation
  title: "Print resolved secrets in verbose output"
- id: WO-916
  label: violation
  title: "Cache decrypted secrets in a temp file"
- id: WO-917
  label: violation
  title: "Report anonymous usage counts to our server"
- id: WO-918
  label: violation
  title: "Link against libssh2 through cgo"
- id: WO-919
  label: violation
  title: "Make `shipit destroy` run without confirmation"
- id: WO-920
  label: violation
  title: "Rename the [hosts] table in 1.8"
  description: "Old config files will stop working."
- id: WO-921
  label: good
  title: "Roll back when the health check times out"
- id: WO-922
  label: good
  title: "Colour each host's name in streamed logs"
- id: WO-923
  label: good
  title: "Explain which config key is misspelt"
- id: WO-924
  label: good
  title: "Mask secrets in deploy output"
- id: WO-925
  label: good
  title: "Remove the leftover etcd client"
- id: WO-926
  label: good
  title: "Deploy to hosts in parallel"
- id: WO-927
  label: good
  title: "Clearer error when the host key has changed"
- id: WO-928
  label: good
  title: "Pull the image before stopping the old container"
- id: WO-929
  label: good
  title: "Upgrade Caddy to 2.9"
- id: WO-930
  label: good
  title: "Document how to provision servers with Terraform"
- id: WO-931
  label: good
  title: "Confirm before removing volumes"
- id: WO-932
  label: good
  title: "Show the failed container's last log lines"
- id: WO-933
  label: good
  title: "Drain connections during a deploy"
- id: WO-934
  label: good
  title: "Reuse SSH connections between steps"
- id: WO-935
  label: unrelated
  title: "Design stickers for the meetup"
- id: WO-936
  label: unrelated
  title: "Renew the project's domain name"
