package mass

import (
	"math"
	"strconv"
)

// In returns m as a number of u, for clients. Pounds keep about five digits,
// which hides the part of a milligram that each written pound lost.
func (m Mass) In(u Unit) float64 {
	switch u {
	case Pounds:
		pounds := float64(m) / milligramsPerPound
		scale := 1e4
		if math.Abs(pounds) < 1e-4 {
			scale = 1e6
		}
		for scale > 1 && math.Abs(pounds)*scale >= 1e5 {
			scale /= 10
		}
		return math.Round(pounds*scale) / scale
	case Units:
		return float64(m) / float64(GameUnit)
	default:
		return float64(m) / float64(Kilogram)
	}
}

// Format returns m as players read it: "2.85 kg", "8 g", "4 oz", "1 unit".
// Only nothing at all reads as 0.
func (m Mass) Format(u Unit) string {
	var buf [32]byte
	return string(m.AppendFormat(buf[:0], u))
}

// AppendFormat appends what Format returns.
func (m Mass) AppendFormat(dst []byte, u Unit) []byte {
	if m < 0 {
		dst = append(dst, '-')
		m = -m
	}
	switch {
	case u == Units:
		start := len(dst)
		dst = appendDecimal(dst, float64(m)/float64(GameUnit), 100)
		if string(dst[start:]) == "1" {
			return append(dst, " unit"...)
		}
		return append(dst, " units"...)
	case u == Pounds:
		pounds := float64(m) / milligramsPerPound
		if m > 0 && pounds < 0.999 {
			return append(appendDecimal(dst, pounds*ouncesPerPound, 100), " oz"...)
		}
		return append(appendDecimal(dst, m.In(Pounds), 100), " lb"...)
	case m > 0 && m < Kilogram:
		return append(appendDecimal(dst, float64(m)/float64(Gram), 1000), " g"...)
	default:
		return append(appendDecimal(dst, float64(m)/float64(Kilogram), 1000), " kg"...)
	}
}

// appendDecimal rounds x to the nearest 1/scale, or finer if that would give 0,
// and writes no trailing zeros. scale is a power of ten.
func appendDecimal(dst []byte, x float64, scale int64) []byte {
	for x > 0 && x*float64(scale) < 0.5 {
		scale *= 10
	}
	scaled := int64(math.Round(x * float64(scale)))
	dst = strconv.AppendInt(dst, scaled/scale, 10)
	rest := scaled % scale
	if rest > 0 {
		dst = append(dst, '.')
	}
	for ; rest > 0; rest %= scale {
		scale /= 10
		dst = append(dst, byte('0'+rest/scale))
	}
	return dst
}
