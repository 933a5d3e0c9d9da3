package gmcp

// ReadRelighting replaces the digest with one in which no thing has changed, but light may fall differently.
func (d *Digest) ReadRelighting() {
	d.Read(nil)
	d.light = true
}
