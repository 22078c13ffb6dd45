"""Shengji (升级), also called Eighty Points (八十分) and Tractor (拖拉机)."""
