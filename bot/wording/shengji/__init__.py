"""Words a deal of Shengji for both front ends."""
